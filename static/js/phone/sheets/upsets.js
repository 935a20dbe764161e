/** @import { Person } from "../../types.js" */
import { useState } from "../../../vendor/hooks.js";
import { html } from "../../html.js";
import { useParty } from "../../party.js";
import { Avatar, Name, PersonPicker } from "../../ui/people.js";
import { Sheet } from "../../ui/sheet.js";
import { useSendAndClose } from "./sending.js";

/** @param {{title: string, note?: string, people: Person[], type: string, fields?: object}} props */
export function WhoSheet({ title, note, people, type, fields }) {
  const sendAndClose = useSendAndClose();
  const [fixed] = useState(fields);
  const pick = (/** @type {Person} */ { id }) => sendAndClose(type, { player: id, ...fixed });
  return html`<${Sheet} title=${title} note=${note}><${PersonPicker} people=${people} onPick=${pick} /><//>`;
}

export function FoulSheet() {
  const { view, people, person } = useParty();
  if (view.phase === "playing") {
    const why = view.settings.last_card_call ? "A missed last-card call is a foul. " : "";
    const able = view.screen.dealt_in.map(person).filter(({ exit }) => !exit || exit === "out");
    return html`<${WhoSheet} title="Who fouled?" type="foul" people=${able}
      note="${why}They put their cards down and drop to the bottom." />`;
  }
  return html`<${WhoSheet} title="Who fouled?" type="foul" fields=${{ hand: view.screen.last_hand }}
    people=${people.filter(({ finish }) => finish)} note="They drop to the bottom of the hand just ended." />`;
}

export function SwapSheet() {
  const { view, people } = useParty();
  return html`<${WhoSheet} title="Who touched the cards?" type="swap_ranks"
    people=${people.filter(({ id, place }) => place && id !== view.dealer)}
    note="They exchange rank, seat and cards with last place." />`;
}

export function JestersSheet() {
  const { people } = useParty();
  return html`<${WhoSheet} title="Who showed both jesters?" type="show_jesters"
    people=${people.filter(({ place }) => place)}
    note="There are no trades this hand. If it is last place, all ranks are reversed." />`;
}

export function ImpeachSheet() {
  const { view, me, people, person, send } = useParty();
  const [president] = useState(view.screen.president ?? "");
  const title = html`Impeach <${Name} of=${person(president)} />?`;
  if (view.screen.president !== president) {
    return html`<${Sheet} title="Out of office" note=${view.log[view.log.length - 1].text} />`;
  }
  const tally = view.screen.briefing.find(({ topic }) => topic === "vote")?.text;
  /** @param {Person} voter */
  function ballot(voter) {
    const voted = view.screen.votes.includes(voter.id);
    if (voter.phone && voter.id !== me?.id)
      return html`<small>${voted ? "✓ Voted" : "Not yet"}</small>`;
    const label = voter.id === me?.id ? "Vote" : "Hand raised";
    return html`
      <button class=${voted ? "pill" : "pill solid"}
        onClick=${() => send("impeach", { player: voter.id, president, withdraw: voted })}>
        ${voted ? "Take back" : label}
      </button>`;
  }
  const voters = people.filter(({ id, place }) => place && id !== president);
  return html`
    <${Sheet} title=${title} note=${tally ?? "It takes more than half of the other players."}>
      <ul class="rows">
        ${voters
          .sort((a, b) => Number(b.id === me?.id) - Number(a.id === me?.id))
          .map(
            (voter) => html`
              <li class="row" key=${voter.id}>
                <${Avatar} of=${voter} />
                <span class="row-text"><${Name} of=${voter} /></span>
                ${ballot(voter)}
              </li>`,
          )}
      </ul>
    <//>`;
}
