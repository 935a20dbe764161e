/** @import { Ask, Frame } from "./types.js" */
/** @import { Pick } from "./picking.js" */
import { useState } from "../../vendor/hooks.js";
import { classes, html } from "../html.js";
import { ask as askServer, NO_ANSWER } from "../line/http.js";
import { Card } from "../ui/cards.js";
import { afterTap, isComplete, placesOf } from "./picking.js";

/** @typedef {Pick & {ask?: Ask | null, advice: string}} Choice It lapses with its `ask`. */

const MOST_ACROSS = 7;

/** @type {Choice} */
const NO_CHOICE = { picked: [], tapped: [], advice: "" };

/**
 * @param {{frame: Frame, ask?: Ask | null, hints: boolean, problem: string,
 *   onMove: (cards: string[]) => void, onSkip: () => void}} props
 */
export function YourHand({ frame: { held, seats, turn }, ask, hints, problem, onMove, onSkip }) {
  const [latest, setChoice] = useState(NO_CHOICE);
  const choice = ask && latest.ask === ask ? latest : NO_CHOICE;
  const cards = choice.picked.map((place) => held[place]);
  const ready = Boolean(ask && isComplete(ask, cards));
  /** @param {number} place */
  function tap(place) {
    if (!ask) return;
    const advice = ask.dimmed?.[held[place]] ?? "";
    setChoice({ ...(advice ? choice : afterTap(ask, held, choice, place)), ask, advice });
  }
  async function hint() {
    const { cards = [], text = NO_ANSWER } = await askServer("/ui/practice/free/hint").catch(
      () => ({}),
    );
    const picked = placesOf(cards, held).filter((place) => place >= 0);
    setChoice({ ask, picked, tapped: picked, advice: text });
  }
  const unfinished =
    ask?.plays && cards.length > 0 && !ready && "Add to those, or tap one to put it back.";
  const waiting = turn ? `${seats[turn].name}’s turn` : "";
  const rows = Math.max(1, Math.ceil(held.length / MOST_ACROSS));
  // Skip shares its spot with Play, which does nothing until cards are picked, so a late tap is safe.
  return html`
    <p class=${classes("prompt", ask && "yours", problem && "problem")} role="status">
      ${problem || choice.advice || unfinished || ask?.prompt || waiting}
    </p>
    <div class=${classes("your-hand", rows > 2 && "full")} role="group" aria-label="Your cards"
      style=${{ "--across": Math.ceil(held.length / rows) }} onKeyDown=${stepAlong}>
      ${held.map(
        (card, place) => html`
          <button key="${card} ${place - held.indexOf(card)}" class=${classes(ask?.dimmed?.[card] && "dimmed")}
            aria-pressed=${choice.picked.includes(place)} aria-disabled=${!ask || Boolean(ask.dimmed?.[card])}
            onClick=${() => tap(place)}><${Card} card=${card} /></button>`,
      )}
    </div>
    <div class="moves">
      ${hints && html`<button class="pill" aria-disabled=${!ask} onClick=${() => ask && hint()}>Hint</button>`}
      <button class="pill" aria-disabled=${!ask?.may_pass} onClick=${() => ask?.may_pass && onMove([])}>Pass</button>
      <button class=${classes("gold", !ready && "quiet")} aria-disabled=${Boolean(ask) && !ready}
        onClick=${() => (ask ? ready && onMove(cards) : onSkip())}>${ask?.verb ?? "Skip"}</button>
    </div>`;
}

/**
 * The arrow keys go along the cards, and down to Play.
 * @param {KeyboardEvent & {target: HTMLElement}} event
 */
function stepAlong(event) {
  const next = {
    ArrowLeft: event.target.previousElementSibling,
    ArrowRight: event.target.nextElementSibling,
    ArrowDown: document.querySelector(".moves .gold"),
  }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
