/** @import { Ask, Frame } from "./types.js" */
import { useState } from "../../vendor/hooks.js";
import { classes, html } from "../html.js";
import { ask as askServer, NO_ANSWER } from "../line/http.js";
import { Card } from "../ui/cards.js";
import { SteadyButton } from "../ui/steady.js";
import { afterTap, isComplete, placesOf } from "./picking.js";

/** @typedef {{ask?: Ask | null, picked: number[], advice: string}} Choice */

/** Long enough for a thumb that was on its way to Skip. */
const SETTLING_MS = 400;
const MOST_ACROSS = 7;

/**
 * @param {{frame: Frame, ask?: Ask | null, hints: boolean, problem: string,
 *   onMove: (cards: string[]) => void, onSkip: () => void}} props
 */
export function YourHand({ frame: { held, seats, turn }, ask, hints, problem, onMove, onSkip }) {
  const [choice, setChoice] = useState(/** @type {Choice} */ ({ picked: [], advice: "" }));
  const { picked, advice } = ask && choice.ask === ask ? choice : { picked: [], advice: "" };
  const cards = picked.map((place) => held[place]);
  /** @param {number} place */
  function tap(place) {
    if (!ask) return;
    const why = ask.dimmed?.[held[place]];
    setChoice({
      ask,
      picked: why ? picked : afterTap(ask, held, picked, place),
      advice: why ?? "",
    });
  }
  async function hint() {
    const { cards = [], text = NO_ANSWER } = await askServer("/ui/practice/free/hint").catch(
      () => ({}),
    );
    setChoice({ ask, picked: placesOf(cards, held).filter((place) => place >= 0), advice: text });
  }
  const rows = Math.max(1, Math.ceil(held.length / MOST_ACROSS));
  return html`
    <p class=${classes("prompt", ask && "yours", problem && "problem")} role="status">
      ${problem || advice || ask?.prompt || (turn ? `${seats[turn].name}’s turn` : "")}
    </p>
    <div class=${classes("your-hand", held.length > 14 && "full")} style=${{ "--across": Math.ceil(held.length / rows) }} role="group" aria-label="Your cards">
      ${held.map(
        (card, place) => html`
          <button key="${card} ${place - held.indexOf(card)}" class=${classes(ask?.dimmed?.[card] && "dimmed")}
            aria-pressed=${picked.includes(place)} aria-disabled=${!ask || Boolean(ask.dimmed?.[card])}
            onClick=${() => tap(place)}><${Card} card=${card} /></button>`,
      )}
    </div>
    <div class="moves">
      ${hints && html`<button class="pill" disabled=${!ask} onClick=${hint}>Hint</button>`}
      <${SteadyButton} class="pill" meaning=${ask ? "pass" : "skip"} settling=${SETTLING_MS}
        disabled=${ask && !ask.may_pass} onClick=${ask ? () => onMove([]) : onSkip}>${ask ? "Pass" : "Skip"}<//>
      <button class="gold" disabled=${!ask || !isComplete(ask, cards)} onClick=${() => onMove(cards)}>
        ${ask?.verb ?? "Play"}
      </button>
    </div>`;
}
