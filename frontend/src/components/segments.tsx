import { Chip } from "./buttons";

export type Segment<T> = [value: T, label: string | number];

/** One choice among a few, all in view. */
export function Segments<T>({
  label,
  options,
  value,
  onChange,
}: {
  label: string;
  options: Segment<T>[];
  value: T;
  onChange: (value: NoInfer<T>) => void;
}) {
  return (
    <fieldset>
      <legend class="label">{label}</legend>
      <div class="chips">
        {options.map(([each, text]) => (
          <Chip on={each === value} onClick={() => onChange(each)}>
            {text}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}
