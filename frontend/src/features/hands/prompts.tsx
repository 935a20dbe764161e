// Buttons about the deal, which only some tables ever see.

import { say } from "../../common/messages";
import type { Slip } from "../../common/types";
import { SteadyButton } from "../../components/steady-button";
import { useParty } from "../../transport/party";

/** Ends the lobby. Nobody has to tap it, since the first out does the same. */
export function StartButton({ class: name }: { class: string }) {
  const { can, send } = useParty();
  if (!can("start")) return null;
  return (
    <SteadyButton class={name} isNew onClick={() => send("start_hand")}>
      {say("Start hand {number}", { number: 1 })}
    </SteadyButton>
  );
}

/** Ends the deal, at a table where it has a countdown or the dealer has powers. */
export function DealtButton({ class: name }: { class: string }) {
  const { send } = useParty();
  return (
    <SteadyButton class={name} isNew onClick={() => send("start_hand")}>
      {/* Translators: A button: the cards have been dealt. */}
      {say("Dealt")}
    </SteadyButton>
  );
}

/** Offers to put right a hand that may have the wrong players, because someone came or went. */
export function Slips({ class: name }: { class: string }) {
  const { view, mayRecord, send } = useParty();
  if (!mayRecord()) return null;
  const fix = ({ type, hand, player, order = [] }: Slip) =>
    type === "deal_out"
      ? send(type, { hand, player })
      : send(type, { hand, order, any_players: true });
  return (
    <>
      {view.screen.slips.map((slip) => (
        <SteadyButton
          key={`${slip.type} ${slip.player}`}
          class={name}
          isNew
          onClick={() => fix(slip)}
        >
          {slip.label}
        </SteadyButton>
      ))}
    </>
  );
}
