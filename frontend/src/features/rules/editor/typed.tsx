// Values that are typed. They go to the server as they are, to be judged there.

import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { same } from "../../../common/lists";
import { TextField } from "../../../components/text-field";

export const asNumber = (text: string) => (/^-?\d+$/.test(text.trim()) ? Number(text) : text);

export const commaList = (text: string) =>
  text
    .split(",")
    .map((each) => each.trim())
    .filter(Boolean);

export const numberList = (text: string) =>
  text
    .split(/[,\s]+/)
    .filter(Boolean)
    .map(asNumber);

export const withoutBlanks = (lines: string[]) => lines.filter((line) => line.trim());

/** `read` makes a value from what was typed. */
type Typed<Text, Value> = {
  value: unknown;
  read: (text: Text) => Value;
  onValue: (value: Value) => void;
};

/**
 * A field's text: as it was typed, so that reading it does not move the cursor, but only for as
 * long as that is what the value is. Otherwise it is `written`.
 */
export function useTyped<Text, Value>({ value, read, onValue }: Typed<Text, Value>, written: Text) {
  const [typed, setTyped] = useState(written);
  function type(text: Text) {
    setTyped(text);
    onValue(read(text));
  }
  return [same(read(typed), value) ? typed : written, type] as const;
}

export function TypedField<Value>({
  value,
  read,
  onValue,
  ...rest
}: Typed<string, Value> & Omit<InputHTMLAttributes<HTMLInputElement>, "value">) {
  const [text, type] = useTyped({ value, read, onValue }, [value].flat().join(", "));
  return <TextField {...rest} value={text} onText={type} />;
}
