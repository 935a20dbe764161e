// Two ways to put players in order: from nothing, and by nudging an order that is nearly right.

/** @import { Markup } from "../types.js" */
import { html } from "../html.js";
import { useParty } from "../party.js";
import { ordinal } from "../words.js";
import { Avatar, Name, Tiles } from "./people.js";

/** @typedef {{order: string[], onChange: (order: string[]) => void}} OrderProps */

/** @param {OrderProps & {everyone: string[], ask: (place: number) => string}} props */
export function TapInOrder({ everyone, order, onChange, ask }) {
  const { person } = useParty();
  const rest = everyone.filter((id) => !order.includes(id));
  /** @param {{id: string}} picked */
  function pick({ id }) {
    const others = rest.filter((each) => each !== id);
    onChange([...order, id, ...(others.length === 1 ? others : [])]);
  }
  if (!rest.length) return html`<${Reorder} order=${order} onChange=${onChange} />`;
  return html`
    <h3 class="label" aria-live="polite">${ask(order.length + 1)}</h3>
    <${Tiles} count=${everyone.length}>
      ${everyone.map((id) => {
        const place = order.indexOf(id) + 1;
        const toggle = () => (place ? onChange(order.filter((each) => each !== id)) : pick({ id }));
        return html`
          <button class="tile" key=${id} aria-pressed=${place > 0} onClick=${toggle}>
            <${Avatar} of=${person(id)} /><${Name} of=${person(id)} />
            <small>${place ? ordinal(place) : ""}</small>
          </button>`;
      })}
    <//>`;
}

/** @param {OrderProps} props */
export function Reorder({ order, onChange }) {
  const { person } = useParty();
  /**
   * @param {number} from
   * @param {number} to
   * @param {string} way
   * @param {Markup} arrow
   */
  const mover = (from, to, way, arrow) => html`
    <button class="icon-button outlined" disabled=${!order[to]}
      aria-label="Move ${person(order[from]).name} ${way}"
      onClick=${() => onChange(Object.assign([...order], { [from]: order[to], [to]: order[from] }))}>
      ${arrow}
    </button>`;
  return html`
    <ol class="rows">
      ${order.map(
        (id, index) => html`
          <li class="row" key=${id}>
            <span class="position">${index + 1}</span>
            <${Avatar} of=${person(id)} />
            <span class="row-text"><${Name} of=${person(id)} /></span>
            ${mover(index, index - 1, "up", "↑")} ${mover(index, index + 1, "down", "↓")}
          </li>`,
      )}
    </ol>`;
}
