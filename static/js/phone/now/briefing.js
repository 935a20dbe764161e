/** @import { Line, Person } from "../../types.js" */
import { classes, html } from "../../html.js";
import { useParty } from "../../party.js";
import { Avatar } from "../../ui/people.js";

/** @type {Record<string, string>} */
const ICONS = {
  seat: "💺",
  packs: "📦",
  deal: "🃏",
  pile: "👀",
  trade: "🤝",
  jesters: "🃏",
  lead: "👉",
  fall: "🍌",
  vote: "🗳️",
  wait: "⏳",
};

/**
 * My own part as cards, then the rest in a few lines. With no `me`, everything is a card.
 * @param {{me?: Person}} props
 */
export function Briefing({ me }) {
  const { phase, screen } = useParty().view;
  // Once play starts, what is still to do must not be below the fold.
  const briefing = [...screen.briefing].sort((a, b) =>
    phase === "playing" ? Number(a.done ?? false) - Number(b.done ?? false) : 0,
  );
  const cards = me ? briefing.filter((line) => line.parts?.[me.id]) : briefing;
  const rest = briefing.filter((line) => !cards.includes(line));
  return html`
    ${
      cards.length > 0 &&
      html`
        <section>
          <h2 class="label">${me ? "Your part" : "What happens now"}</h2>
          <ul class="rows">${cards.map((line) => html`<${Part} line=${line} me=${me} />`)}</ul>
        </section>`
    }
    ${
      rest.length > 0 &&
      html`
        <section>
          <h2 class="label">${cards.length ? "Everyone else" : "What happens now"}</h2>
          <ul class="lines">
            ${rest.map(
              ({ text, done }) =>
                html`<li class=${classes(done && "done")}>${text}${done && " ✓"}</li>`,
            )}
          </ul>
        </section>`
    }`;
}

/** @param {{line: Line, me?: Person}} props */
function Part({ line, me }) {
  const { person } = useParty();
  const parts = line.parts ?? {};
  const others = Object.keys(parts).filter((id) => id !== me?.id);
  const finePrint = others.flatMap((id) => parts[id].slice(1));
  const [text, ...notes] = me ? parts[me.id] : [line.text, ...finePrint];
  return html`
    <li class=${classes("row part", line.done && "done")}>
      ${
        me && line.topic === "trade"
          ? html`<${Avatar} of=${person(others[0])} />`
          : html`<span class="avatar plain" aria-hidden="true">${ICONS[line.topic]}</span>`
      }
      <div class="row-text">
        <p>${text}</p>
        ${notes.length > 0 && !line.done && html`<small>${notes.join(" ")}</small>`}
      </div>
      ${line.done ? html`<span class="tick" role="img" aria-label="Done">✓</span>` : html`<${Tick} line=${line} />`}
    </li>`;
}

/** @param {{line: Line}} props */
function Tick({ line }) {
  const { view, you, me, mayAct, send } = useParty();
  if (line.topic === "deal" && mayAct && view.trades.length) {
    return html`<button class="pill" onClick=${() => send("finish_deal")}>Dealt</button>`;
  }
  const sides = Object.keys(line.parts ?? {});
  if (line.topic !== "trade" || !(you.host || sides.includes(me?.id ?? ""))) return null;
  const finish = () => send("finish_trade", { player: sides[0] });
  return html`<button class="pill" onClick=${finish}>Done</button>`;
}
