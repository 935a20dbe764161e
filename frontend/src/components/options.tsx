// The rows of a menu.

import type { ComponentChildren } from "preact";
import { urlOf } from "../common/boot";
import { classes } from "../common/classes";
import { RowButton, type Tapped } from "./buttons";
import { Sheet } from "./sheet";

type Words = { title: string; note?: ComponentChildren };

const RowText = ({ title, note }: Words) => (
  <span class="row-text">
    <strong>{title}</strong>
    {note && <small>{note}</small>}
  </span>
);

export const Option = ({ title, note, ...tapped }: Words & Tapped) => (
  <RowButton {...tapped}>
    <RowText title={title} note={note} />
  </RowButton>
);

type SheetProps = Words & { tall?: boolean; children: ComponentChildren };

/** A row that opens its children in a sheet of the same title. */
export const SheetOption = ({ note, ...sheet }: SheetProps) => (
  <Option title={sheet.title} note={note} opens={<Sheet {...sheet} />} />
);

type LinkProps = Words & { path: string; download?: boolean; kind?: string };

export const LinkOption = ({ path, download, kind, ...words }: LinkProps) => (
  <a class={classes("row option", kind)} href={urlOf(path)} download={download ? "" : null}>
    <RowText {...words} />
  </a>
);

type SwitchProps = Words & { on?: boolean; onChange: (on: boolean) => void };

export const SwitchRow = ({ on, onChange, ...words }: SwitchProps) => (
  <label class="row">
    <RowText {...words} />
    <input type="checkbox" role="switch" checked={Boolean(on)} onChange={() => onChange(!on)} />
  </label>
);
