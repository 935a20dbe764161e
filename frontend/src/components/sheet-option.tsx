import type { ComponentChildren } from "preact";
import { Option } from "./sending";
import { Sheet, useSheet } from "./sheet";

/** A row that opens its children in a sheet of the same title. */
export function SheetOption({
  title,
  note,
  tall,
  children,
}: {
  title: string;
  note: string;
  tall?: boolean;
  children: ComponentChildren;
}) {
  const { open } = useSheet();
  const sheet = (
    <Sheet title={title} tall={tall}>
      {children}
    </Sheet>
  );
  return <Option title={title} note={note} onClick={() => open(sheet)} />;
}
