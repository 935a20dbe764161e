/** @import { PlayedHand, PlayedMatch } from "../types.js" */

import { classes, html } from "../html.js";
import { useParty } from "../party.js";
import { Avatar, byPosition, Name } from "../ui/people.js";
import { useSheet } from "../ui/sheet.js";
import { figure, MISHAPS, signed } from "../words.js";
import { LogSheet } from "./news.js";
import { LedgerSheet } from "./power/ledger.js";
import { FixHandSheet, useHistory } from "./sheets/fix-hand.js";

export function ScoresTab() {
  const { open } = useSheet();
  const { view } = useParty();
  const history = useHistory() ?? [];
  const matches = history.filter(({ hands }) => hands.length).reverse();
  return html`
    <${Standings} />
    <div class="chips">
      <button class="chip" onClick=${() => open(html`<${LogSheet} />`)}>What happened</button>
      ${
        view.screen.court.any_penalties &&
        html`<button class="chip" onClick=${() => open(html`<${LedgerSheet} />`)}>Penalties</button>`
      }
    </div>
    ${matches.map(
      (match) =>
        html`<${Match} key=${match.number} match=${match} current=${match.number === history.length} />`,
    )}
    ${!matches.length && html`<p class="empty">Every hand will be listed here.</p>`}`;
}

/** @param {{from?: number}} props */
export function Standings({ from = 0 }) {
  const { view, me, people } = useParty();
  const shown = byPosition(people).filter(({ position = 0 }) => position >= from);
  if (!shown.length) return null;
  return html`
    <section>
      ${!from && html`<h2 class="label">${view.screen.unit === "wins" ? "Hands won" : "Points"}</h2>`}
      <ol class="rows standings">
        ${shown.map(
          (person) => html`
            <li class=${classes("row", person.id === me?.id && "mine")} key=${person.id}>
              <span class="position">${person.position ?? "–"}</span>
              <${Avatar} of=${person} />
              <span class="row-text">
                <${Name} of=${person} />${person.status === "left" && html`<small>Left</small>`}
              </span>
              <strong class="score">${figure(person.score)}</strong>
            </li>`,
        )}
      </ol>
    </section>`;
}

/** @param {{match: PlayedMatch, current: boolean}} props */
function Match({ match, current }) {
  const { person } = useParty();
  const totals = match.totals.map(([id, score]) => `${person(id).name} ${figure(score)}`);
  const winners = match.winners.map((id) => person(id).name).join(" and ");
  return html`
    <section>
      <h2 class="label">${current ? "Every hand" : `Match ${match.number} · won by ${winners}`}</h2>
      ${!current && html`<p class="totals">${totals.join(" · ")}</p>`}
      <div class="rows">
        ${[...match.hands].reverse().map((played) => html`<${Hand} key=${played.hand} played=${played} current=${current} />`)}
      </div>
    </section>`;
}

/** @param {{played: PlayedHand, current: boolean}} props */
function Hand({ played, current }) {
  const { view, you, person, mayAct } = useParty();
  const { open } = useSheet();
  const fixable = current && (you.host || (mayAct && played.hand === view.screen.last_hand));
  const winner = person(played.finishes[0].player);
  return html`
    <details class="hand">
      <summary class="row">
        <strong>Hand ${played.number}</strong>
        <span class="row-text"><${Name} of=${winner} /> won</span>
      </summary>
      <ol>
        ${played.finishes.map(
          ({ player, title, points, mishap }, index) => html`
            <li>
              <span class="position">${index + 1}</span>
              <span class="row-text">
                <${Name} of=${person(player)} /> <small>${title}${mishap && ` · ${MISHAPS[mishap]}`}</small>
              </span>
              ${points !== null && html`<strong>${signed(points)}</strong>`}
            </li>`,
        )}
      </ol>
      ${played.notes.map((note) => html`<p class="note">${note}</p>`)}
      ${
        fixable &&
        html`<button class="pill" onClick=${() => open(html`<${FixHandSheet} played=${played} />`)}>
          Fix hand ${played.number}
        </button>`
      }
    </details>`;
}
