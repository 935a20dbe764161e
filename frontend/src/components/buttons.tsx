// The plain buttons. One that another player's tap can change should be a `SteadyButton`.

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { classes } from "../common/classes";
import { Icon, type IconName } from "./icon";
import { useSheet } from "./sheet";

/** What a tap on a button does: it calls `onClick`, or it `opens` a sheet. */
export type Tapped = { onClick?: () => unknown; opens?: ComponentChildren };

type Props = ButtonHTMLAttributes<HTMLButtonElement> & Pick<Tapped, "opens"> & { class?: string };

export function Button({ opens, ...rest }: Props) {
  const { open } = useSheet();
  return <button type="button" onClick={() => opens && open(opens)} {...rest} />;
}

const buttonOfClass = (name: string) => (props: Props) => (
  <Button {...props} class={classes(name, props.class)} />
);

/** The main action of a page or a sheet. */
export const GoldButton = buttonOfClass("gold");
export const Pill = buttonOfClass("pill");
export const SolidPill = buttonOfClass("pill solid");
/** A lesser action, which looks like a link. */
export const LinkButton = buttonOfClass("link");
/** A row of a list, which leads to something else. */
export const RowButton = buttonOfClass("row option");

/** One of a set of choices. `on` says whether it is chosen. */
export const Chip = ({ on, ...rest }: Props & { on?: boolean }) => (
  <Button class="chip" aria-pressed={on} {...rest} />
);

/** @param props `label` is what a screen reader says for it. */
export const IconButton = ({ icon, label, ...rest }: Props & { icon: IconName; label: string }) => (
  <Button aria-label={label} {...rest} class={classes("icon-button", rest.class)}>
    <Icon name={icon} />
  </Button>
);
