import type { ComponentChildren } from "preact";

/** Chips under a heading. If `even`, they are three to a row. */
export const ChipGroup = ({
  label,
  even,
  children,
}: {
  label: string;
  even?: boolean;
  children: ComponentChildren;
}) => (
  <fieldset>
    <legend>{label}</legend>
    <div class={even ? "even-chips" : "chips"}>{children}</div>
  </fieldset>
);
