// For a table that has lost track.

import { useState } from "../../../vendor/hooks.js";
import { html } from "../../html.js";
import { useParty } from "../../party.js";
import { Reorder, TapInOrder } from "../../ui/ordering.js";
import { PersonPicker } from "../../ui/people.js";
import { Sheet, useSheet } from "../../ui/sheet.js";
import { ordinal } from "../../words.js";
import { Option, useSendAndClose } from "./sending.js";

export function CatchUpSheet() {
  const { open } = useSheet();
  return html`
    <${Sheet} title="Lost track?">
      <div class="rows">
        <${Option} title="Enter a whole hand" note="You know the order. It is scored as usual."
          onClick=${() => open(html`<${RecordHandSheet} />`)} />
        <${Option} title="Just set the ranks" note="The top and the bottom are enough. Nobody scores."
          onClick=${() => open(html`<${SetRanksSheet} />`)} />
      </div>
    <//>`;
}

function RecordHandSheet() {
  const { view, person } = useParty();
  const sendAndClose = useSendAndClose();
  const { dealt_in } = view.screen;
  const everyone = dealt_in.length
    ? dealt_in.filter((id) => person(id).exit !== "left")
    : view.seating;
  return html`
    <${WholeOrderSheet} title="Hand ${view.screen.hand_in_match}" save="Score this hand"
      everyone=${everyone} known=${view.out}
      ask=${(/** @type {number} */ place) => `Who was out ${ordinal(place)}?`}
      onSave=${(/** @type {string[]} */ order) => sendAndClose("record_hand", { order })} />`;
}

export function CutSheet() {
  const { view } = useParty();
  const sendAndClose = useSendAndClose();
  return html`
    <${WholeOrderSheet} title="The cut" save="Set the ranks" everyone=${view.seating}
      ask=${(/** @type {number} */ place) => (place === 1 ? "Who cut the best card?" : "Who is next?")}
      onSave=${(/** @type {string[]} */ order) => sendAndClose("set_ranks", { order, drawn: true })} />`;
}

/**
 * @param {{title: string, note?: string, save: string, everyone: string[], known?: string[],
 *   ask: (place: number) => string, onSave: (order: string[]) => void}} props
 */
export function WholeOrderSheet({ title, note, save, everyone, known = [], ask, onSave }) {
  const [tapped, setTapped] = useState(known);
  const order = tapped.filter((id) => everyone.includes(id));
  const action = html`
    <button class="gold" disabled=${order.length < everyone.length} onClick=${() => onSave(order)}>
      ${save}
    </button>`;
  return html`
    <${Sheet} title=${title} note=${note} action=${action}>
      <${TapInOrder} everyone=${everyone} order=${order} onChange=${setTapped} ask=${ask} />
    <//>`;
}

function SetRanksSheet() {
  const { view, person } = useParty();
  const sendAndClose = useSendAndClose();
  const [order, setOrder] = useState(/** @type {string[]} */ ([]));
  const midway = view.seating.length / 2 + 0.25;
  const rest = view.seating
    .filter((id) => !order.includes(id))
    .map(person)
    .sort((a, b) => (a.place ?? midway) - (b.place ?? midway));
  /** @param {{id: string}} picked */
  function pick({ id }) {
    const middle = rest.map((each) => each.id).filter((each) => each !== id);
    setOrder(order.length ? [...order, ...middle, id] : [id]);
  }
  const ready = order.length > 1;
  const save = () => sendAndClose("set_ranks", { order, drawn: false });
  return html`
    <${Sheet} title="The ranks now" note=${ready && "The middle is a guess. Move anyone who cares."}
      action=${html`<button class="gold" disabled=${!ready} onClick=${save}>Set the ranks</button>`}>
      ${
        ready
          ? html`<${Reorder} order=${order} onChange=${setOrder} />`
          : html`
            <h3 class="label" aria-live="polite">${order.length ? "Who came last?" : "Who won the last hand?"}</h3>
            <${PersonPicker} people=${rest} onPick=${pick} />`
      }
    <//>`;
}

export function FinishersSheet() {
  const { view, people } = useParty();
  const fallen = people.filter(({ exit }) => exit === "fallen").map(({ id }) => id);
  const [order, setOrder] = useState([...view.out, ...fallen]);
  const sendAndClose = useSendAndClose();
  const latecomers = view.out.filter((id) => !order.includes(id));
  const save = () => sendAndClose("correct_hand", { order: [...order, ...latecomers] });
  return html`
    <${Sheet} title="Who went out first?"
      action=${html`<button class="gold" onClick=${save}>Save the order</button>`}>
      <${Reorder} order=${order} onChange=${setOrder} />
    <//>`;
}
