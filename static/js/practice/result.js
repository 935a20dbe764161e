/** @import { Scene, Sitter } from "./types.js" */
import { useLayoutEffect, useState } from "../../vendor/hooks.js";
import { classes, html } from "../html.js";
import { Avatar, Crown } from "../ui/people.js";
import { SteadyButton } from "../ui/steady.js";
import { signed } from "../words.js";
import { Leaderboard } from "./leaderboard.js";
import { AVATARS, addressOf } from "./place.js";

/** @param {{scene: Scene, seats: Sitter[], problem: string, onNext: () => void}} props */
export function Result({ scene: { result, leaderboard }, seats, problem, onNext }) {
  // A thumb may be on its way to Skip, which had this spot.
  const [meaning, setMeaning] = useState("skip");
  useLayoutEffect(() => setMeaning("next"), []);
  if (!result) return null;
  const { heading, finishes, note, is_final } = result;
  const won = finishes.some(({ seat, position }) => seat === 0 && position === 1);
  return html`
    <section class="stack result">
      <header class="welcome-head">${won && html`<${Crown} />`}<h2 class="title" role="status">${heading}</h2></header>
      <ol class="rows standings">
        ${finishes.map(
          ({ seat, position, title, gained, points }) => html`
            <li class=${classes("row", seat === 0 && "mine")}>
              <span class="position">${position}</span>
              <${Avatar} of=${AVATARS[seat]} />
              <span class="row-text">
                <b>${seats[seat].name}</b><small>${is_final ? `${signed(gained)} in the last hand` : `${title} · ${signed(gained)}`}</small>
              </span>
              <strong class="score">${points}</strong>
            </li>`,
        )}
      </ol>
      ${note && html`<p class="note">${note}</p>`}
      ${leaderboard && html`<${Leaderboard} board=${leaderboard} />`}
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      ${
        is_final
          ? html`<a class="gold" href=${addressOf()}>Back to the menu</a>`
          : html`<${SteadyButton} class="gold" meaning=${meaning} onClick=${onNext}>Next hand<//>`
      }
    </section>`;
}
