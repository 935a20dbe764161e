/** @import { Frame, Line, Sitter, Table } from "./types.js" */
import { classes, html } from "../html.js";
import { Cards } from "../ui/cards.js";
import { Avatar } from "../ui/people.js";
import { useSheet } from "../ui/sheet.js";
import { counted } from "../words.js";
import { GuideSheet, SoFarSheet } from "./guide.js";
import { AVATARS, addressOf } from "./place.js";
import { Result } from "./result.js";
import { useScene } from "./scene.js";
import { YourHand } from "./your-hand.js";

/** An explanation stays up for about a turn of the table. */
const NOTE_LASTS = 4;

/** @param {{table: Table}} props */
export function PracticeTable({ table }) {
  const { open } = useSheet();
  const { frame, lines, scene, problem, move, skip } = useScene(table);
  const [you] = frame.seats;
  const standing = scene?.result
    ? []
    : [`You: ${counted(you.points, "point")}`, you.cards ? you.title : you.status];
  return html`
    <main class="practice">
      <header>
        <a class="icon-button" href=${addressOf()} aria-label="Back to the menu">‹</a>
        <h1>${table.slot === "daily" && "Daily · "}${frame.heading}<small>${standing.filter(Boolean).join(" · ")}</small></h1>
        <button class="pill" onClick=${() => open(html`<${GuideSheet} table=${table} />`)}>Rules</button>
      </header>
      ${
        scene?.result
          ? html`<${Result} scene=${scene} seats=${frame.seats} problem=${problem} onNext=${() => move([])} />`
          : html`
            <ol class="rivals">
              ${frame.seats.map((sitter, seat) => seat > 0 && html`<${Rival} sitter=${sitter} seat=${seat} isUp=${frame.turn === seat} />`)}
            </ol>
            <${Pile} frame=${frame} />
            <${Commentary} lines=${lines} />
            <${YourHand} frame=${frame} ask=${scene?.ask} hints=${table.slot === "free"}
              problem=${problem} onMove=${move} onSkip=${skip} />`
      }
    </main>`;
}

/** @param {{sitter: Sitter, seat: number, isUp: boolean}} props */
function Rival({ sitter: { name, title, cards, points, status }, seat, isUp }) {
  return html`
    <li class=${classes("rival", isUp && "up", !cards && "done")} aria-current=${isUp}>
      <${Avatar} of=${AVATARS[seat]} />
      <span><strong>${name}</strong><small>${counted(points, "pt")}</small></span>
      ${title && html`<small class="rival-title">${title}</small>`}
      <span class="rival-cards">${cards ? counted(cards, "card") : status}</span>
      ${cards > 0 && status && html`<em>${status}</em>`}
    </li>`;
}

/** @param {{frame: Frame}} props */
function Pile({ frame: { pile, banners, seats } }) {
  return html`
    <section class="pile" aria-label="The pile">
      <div class="pile-plays">
        ${pile.map(
          ([seat, cards]) => html`
            <div class="pile-play from-${seat}" key="${seat} ${cards}">
              <${Cards} cards=${cards} /><small>${seats[seat].name}</small>
            </div>`,
        )}
        ${!pile.length && html`<${Cards} cards=${[]} />`}
      </div>
      ${banners.length > 0 && html`<p class="pile-banners">${banners.join(" · ")}</p>`}
    </section>`;
}

/** @param {{lines: Line[]}} props */
function Commentary({ lines }) {
  const { open } = useSheet();
  const latest = lines[lines.length - 1];
  const noted = lines
    .slice(-NOTE_LASTS)
    .reverse()
    .find(({ notes }) => notes);
  return html`
    <button class="commentary" onClick=${() => open(html`<${SoFarSheet} lines=${lines} />`)}>
      <span class="unseen">This hand so far:</span>
      ${noted && html`<span>${noted !== latest && html`<span class="note">Earlier: </span>`}${noted.text} <b>${noted.notes?.join(" ")}</b></span>`}
      ${!noted && html`<span class="note">${lines[lines.length - 2]?.text}</span>`}
      ${noted !== latest && html`<span>${latest.text}</span>`}
    </button>
    <p class="unseen" aria-live="polite">${latest.text} ${latest.notes?.join(" ")}</p>`;
}
