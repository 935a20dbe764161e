// Cards as they are drawn, and the keypad that enters them. A card is written `TH`, `JK` or `12`.

/** @import { Settings } from "../types.js" */
import { useState } from "../../vendor/hooks.js";
import { classes, html } from "../html.js";

const RANKS = [..."3456789TJQKA2"];
const NUMBERS = Array.from({ length: 12 }, (_, index) => String(index + 1));

/** @type {Record<string, [string, string]>} */
const SUITS = { C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"], S: ["♠", "spades"] };

/** @param {string} rank */
const printed = (rank) => rank.replace("T", "10");

/** @param {string} suit */
const colourOf = (suit) => (suit === "D" || suit === "H") && "red";

/** @param {{card: string}} props */
export function Card({ card }) {
  if (card === "JK") return html`<span class="card" role="img" aria-label="joker">★</span>`;
  const suit = SUITS[card[1]];
  if (!suit) return html`<span class="card">${printed(card)}</span>`;
  return html`
    <span class=${classes("card", colourOf(card[1]))} role="img" aria-label="${printed(card[0])} of ${suit[1]}">
      ${printed(card[0])}<i>${suit[0]}</i>
    </span>`;
}

/** @param {{cards: string[]}} props */
export function Cards({ cards }) {
  return html`
    <span class="hand-of-cards">
      ${cards.map((card) => html`<${Card} card=${card} />`)}
      ${!cards.length && html`<span class="card blank" />`}
    </span>`;
}

/**
 * Tap a rank and then, if it is one of the `suited` ranks, a suit. The rank stays chosen, so a
 * pair is a rank and two suits.
 * @param {{settings: Settings, suited?: string, onCard: (card: string) => void,
 *   onDelete: () => void}} props
 */
export function Keypad({ settings, suited = RANKS.join(""), onCard, onDelete }) {
  const [rank, setRank] = useState("");
  const pyramid = settings.deck === "pyramid";
  const needsSuit = (/** @type {string} */ each) => !pyramid && suited.includes(each);
  /** @param {string} each */
  function tap(each) {
    setRank(needsSuit(each) ? each : "");
    if (!needsSuit(each)) onCard(each);
  }
  return html`
    <div class="keypad">
      ${(pyramid ? NUMBERS : RANKS).map(
        (each) => html`
          <button aria-pressed=${needsSuit(each) ? each === rank : null} onClick=${() => tap(each)}>
            ${printed(each)}
          </button>`,
      )}
      <button aria-label="Delete the last card" onClick=${onDelete}>⌫</button>
    </div>
    <div class=${classes("keypad suits", rank && "wanted")}>
      ${
        RANKS.some(needsSuit) &&
        Object.entries(SUITS).map(
          ([suit, [pip, name]]) => html`
            <button class=${classes(colourOf(suit))} aria-label=${name} disabled=${!rank}
              onClick=${() => onCard(rank + suit)}>${printed(rank)}${pip}</button>`,
        )
      }
      ${
        (pyramid || settings.jokers > 0) &&
        html`<button class="word" onClick=${() => onCard("JK")}>${pyramid ? "Jester" : "Joker"}</button>`
      }
    </div>`;
}
