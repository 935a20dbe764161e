import type { ComponentChildren } from "preact";
import { boot } from "../../common/boot";
import { classes } from "../../common/classes";
import type { Person } from "../../common/types";
import { PlayerSheet } from "../../components/lazy-sheets";
import { dealtTo } from "../../components/people";
import { useSheet } from "../../components/sheet";
import { SteadyButton } from "../../components/steady-button";
import { useGoingOut } from "../../features/hands/going-out";
import { useParty } from "../../transport/party";

/** A button that is drawn this soon came with the page. */
const OPENING_MS = 3000;

/**
 * A player's seat or row. A tap says that they are out or, if they are in no hand, opens their
 * sheet. For a watcher it is no button at all.
 */
export function PlayerButton({
  person,
  class: name,
  children,
}: {
  person: Person;
  class: string;
  children: ComponentChildren;
}) {
  const { view, mayAct, can } = useParty();
  const { open } = useSheet();
  const { tappable, sending, meaning, tap } = useGoingOut(person);
  if (!mayAct) return <div class={name}>{children}</div>;
  const inHand = can("play") && dealtTo(view).includes(person.id);
  return (
    <SteadyButton
      class={classes(name, sending && "sending")}
      // The seats take the ladder's place by themselves, perhaps under a finger.
      isNew={view.version > boot.view.version || performance.now() > OPENING_MS}
      meaning={meaning}
      disabled={inHand && !tappable}
      onClick={inHand ? tap : () => open(<PlayerSheet id={person.id} />)}
    >
      {children}
    </SteadyButton>
  );
}
