import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../../common/messages";
import { IconButton } from "../../../components/buttons";
import type { ControlProps } from "./editing";
import { useTyped, withoutBlanks } from "./typed";

/** Texts in the table's own words. Typing in the empty last field adds one, so none is left unsent. */
export function OwnLines({ id, rule, value, onChange }: ControlProps<string[]>) {
  const [typed, type] = useTyped({ value, read: withoutBlanks, onValue: onChange }, value);
  const lines = typed[typed.length - 1] === "" ? typed : [...typed, ""];
  const without = (index: number) => withoutBlanks(lines.filter((_, at) => at !== index));
  return (
    <ul class="own-lines whole-width">
      {lines.map((line, index) => {
        const isNew = index === lines.length - 1;
        const numbered = say("{rule}, number {number}", { rule: rule.name, number: index + 1 });
        return (
          <li>
            <GrowingField
              id={isNew ? id : undefined}
              label={isNew ? undefined : numbered}
              text={line}
              onText={(text) => type(lines.map((each, at) => (at === index ? text : each)))}
            />
            {line && (
              <IconButton
                icon="x"
                label={say("Remove “{text}”", { text: line })}
                onClick={() => onChange(without(index), "removed")}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** One paragraph, in a field that is as tall as it needs. */
function GrowingField({
  id,
  label,
  text,
  onText,
}: {
  id?: string;
  label?: string;
  text: string;
  onText: (text: string) => void;
}) {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const area = field.current;
    if (!area) return;
    area.style.height = "";
    area.style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
  }, [text]);
  return (
    <textarea
      ref={field}
      id={id}
      rows={1}
      dir="auto"
      aria-label={label}
      placeholder={say("Write one here")}
      value={text}
      onInput={({ currentTarget }) => onText(currentTarget.value.replace(/\n/g, " "))}
    />
  );
}
