/** @import { Recap, Standing, Unit } from "../story/types.js" */
import { html } from "../html.js";
import { useParty } from "../party.js";
import { ordinal, scoreIn } from "../words.js";
import { Avatar, Crown, Name } from "./people.js";

const CONFETTI = Array.from({ length: 24 }, (_, piece) => piece);

/** @param {{recap: Recap}} props */
export function Podium({ recap: { heading, standings, unit, tiebreak } }) {
  const steps = [1, 2, 3]
    .map((position) => standings.filter((each) => each.position === position))
    .filter((step) => step.length);
  return html`
    <section class="podium">
      <div class="confetti" aria-hidden="true">
        ${CONFETTI.map(
          (piece) =>
            html`<i class="colour-${piece % 10}" style=${{ "--piece": piece, "--delay": (piece * 7) % 11 }} />`,
        )}
      </div>
      <h2>${heading}</h2>
      <ol class="steps">
        ${steps.map((step) => html`<${Step} sharing=${step} unit=${unit} />`)}
      </ol>
      ${tiebreak && html`<p class="note">${tiebreak}</p>`}
    </section>`;
}

/** @param {{sharing: Standing[], unit: Unit}} props */
function Step({ sharing, unit }) {
  const { person } = useParty();
  const people = sharing.map(({ player }) => person(player));
  const [{ position, score }] = sharing;
  return html`
    <li class="step step-${position} ${people.length > 1 ? "shared" : ""}">
      ${position === 1 && html`<${Crown} />`}
      <div class="step-people">
        ${people.map((person) => html`<div><${Avatar} of=${person} /><${Name} of=${person} /></div>`)}
      </div>
      <div class="step-block">
        <strong>${ordinal(position)}</strong> <span>${scoreIn(score, unit)}</span>
      </div>
    </li>`;
}
