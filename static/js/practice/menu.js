/** @import { Reply } from "../types.js" */
/** @import { Offer } from "./types.js" */
import { useState } from "../../vendor/hooks.js";
import { urlOf } from "../boot.js";
import { html } from "../html.js";
import { attempt } from "../line/http.js";
import { recall, remember, useRemembered } from "../memory.js";
import { LinkOption } from "../ui/link-option.js";
import { NameForm } from "../ui/name-form.js";
import { Segments } from "../ui/segments.js";
import { dayInWords, Leaderboard } from "./leaderboard.js";
import { addressOf, menu, party, pathOf } from "./place.js";

/** @type {Record<string, [string, string]>} */
const LEVELS = {
  easy: ["Easy", "They play the first thing that fits."],
  medium: ["Medium", "They keep their sets, and save high cards."],
  hard: ["Hard", "They count the cards, and plan their way out."],
};

/** @type {Offer} */
const STANDARD = { name: "The standard game", left_out: [] };

/**
 * @param {string} slot
 * @param {object} wanted
 * @returns {Promise<Reply>}
 */
async function start(slot, wanted) {
  const reply = await attempt(`/ui/practice/${slot}`, wanted);
  if (reply.ok) location.assign(addressOf(slot));
  return reply;
}

export function Menu() {
  return html`
    <main class="welcome">
      <nav><a class="pill" href=${urlOf(party ? `/p/${party.code}` : "/")}>‹ ${party ? "Back to the party" : "Start page"}</a></nav>
      <header class="welcome-head">
        <h1>Practice table</h1>
        <p>Six hands against three bots.</p>
      </header>
      <${FreePlay} />
      <${Daily} />
    </main>`;
}

function FreePlay() {
  const [level, setLevel] = useRemembered("level", "easy");
  const ours = party ? [{ ...party, name: `Our rules: ${party.name}` }] : [];
  const offers = [...ours, STANDARD, ...menu.games];
  const [chosen, setChosen] = useState(0);
  const [problem, setProblem] = useState("");
  const { code, preset, left_out } = offers[chosen];
  const saved = menu.under_way.free;
  async function deal() {
    const reply = await start("free", { level, party: code, preset });
    if (!reply.ok) setProblem(reply.error.message);
  }
  return html`
    ${
      saved &&
      html`<${CarryOn} slot="free" note="Hand ${saved.hand} · ${saved.title ?? STANDARD.name} · ${LEVELS[saved.level][0]}" />`
    }
    <label>
      <span class="label">Game</span>
      <select onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => setChosen(event.currentTarget.selectedIndex)}>
        ${offers.map(({ name }) => html`<option>${name}</option>`)}
      </select>
    </label>
    ${left_out.length > 0 && html`<p class="note"><strong>Left out here:</strong> ${left_out.join(" · ")}</p>`}
    <${Segments} label="Bots" value=${level} onChange=${setLevel}
      options=${Object.entries(LEVELS).map(([key, [name]]) => [key, name])} />
    <p class="note">${LEVELS[level][1]}</p>
    ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    <button class="gold" onClick=${deal}>${code ? "Practise our rules" : saved ? "Deal a new match" : "Deal me in"}</button>`;
}

function Daily() {
  const { leaderboard, under_way } = menu;
  const { daily } = under_way;
  const hasPlayed = leaderboard.scores.some(({ is_yours }) => is_yours);
  /** @param {string} name */
  function enter(name) {
    remember("name", name);
    return start("daily", { name });
  }
  return html`
    <section class="stack daily">
      <h2 class="title">The Daily match</h2>
      <p class="note">
        The same six deals for everyone here today, against Medium bots.
        ${hasPlayed ? " You can play them again, but your first attempt stands." : " Your first attempt counts."}
      </p>
      ${daily && html`<${CarryOn} slot="daily" note="The Daily of ${dayInWords(daily.day ?? "")}, hand ${daily.hand}" />`}
      ${
        daily?.day !== leaderboard.day &&
        html`<${NameForm} label="Your name" initial=${recall("name", party?.player ?? "")} onName=${enter}
          button=${html`<button class="pill solid">${daily ? "Today’s instead" : "Play the Daily"}</button>`} />`
      }
      <${Leaderboard} board=${leaderboard} />
    </section>`;
}

/** @param {{slot: string, note: string}} props */
const CarryOn = ({ slot, note }) =>
  html`<${LinkOption} kind="carry-on" path=${pathOf(slot)} title="Carry on" note=${note} />`;
