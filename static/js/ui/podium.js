/** @import { Person } from "../types.js" */
import { html } from "../html.js";
import { useParty } from "../party.js";
import { ordinal, scoreIn } from "../words.js";
import { Avatar, Crown, Name } from "./people.js";

const CONFETTI = Array.from({ length: 24 }, (_, piece) => piece);

export function Podium() {
  const { view, people } = useParty();
  const steps = [1, 2, 3]
    .map((position) => people.filter((person) => person.position === position))
    .filter((step) => step.length);
  return html`
    <section class="podium">
      <div class="confetti" aria-hidden="true">
        ${CONFETTI.map(
          (piece) =>
            html`<i class="colour-${piece % 10}" style=${{ "--piece": piece, "--delay": (piece * 7) % 11 }} />`,
        )}
      </div>
      <h2>${view.screen.happening}</h2>
      <ol class="steps">
        ${steps.map((step) => html`<${Step} people=${step} />`)}
      </ol>
    </section>`;
}

/** @param {{people: Person[]}} props */
function Step({ people }) {
  const { view } = useParty();
  const [{ position = 1, score }] = people;
  return html`
    <li class="step step-${position}">
      ${position === 1 && html`<${Crown} />`}
      <div class="step-people">
        ${people.map((person) => html`<div><${Avatar} of=${person} /><${Name} of=${person} /></div>`)}
      </div>
      <div class="step-block">
        <strong>${ordinal(position)}</strong> <span>${scoreIn(score, view.screen.unit)}</span>
      </div>
    </li>`;
}
