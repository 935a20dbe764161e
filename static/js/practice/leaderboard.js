/** @import * as shapes from "./types.js" */
import { classes, html } from "../html.js";
import { Name } from "../ui/people.js";
import { counted } from "../words.js";

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "long", timeZone: "UTC" });

/** @param {string} day */
export const dayInWords = (day) => DAY.format(new Date(day));

/** @param {{board: shapes.Leaderboard}} props */
export function Leaderboard({ board: { day, scores, players } }) {
  if (!players) return html`<p class="note">Nobody has finished it yet today.</p>`;
  return html`
    <section>
      <h3 class="label">Leaderboard · ${dayInWords(day)} · ${counted(players, "player")}</h3>
      <ol class="rows standings leaderboard">
        ${scores.map(
          (score) => html`
            <li class=${classes("row", score.is_yours && "mine")}>
              <span class="position">${score.position}</span>
              <span class="row-text"><${Name} of=${score} />${score.is_yours && html`<small>Your first attempt</small>`}</span>
              <strong class="score">${score.points}</strong>
            </li>`,
        )}
      </ol>
    </section>`;
}
