import { useState } from "preact/hooks";
import { classes } from "../../common/classes";
import { say, sayAs } from "../../common/messages";
import type { Ask, Frame, Hint } from "../../common/types";
import { Pill } from "../../components/buttons";
import { Card, useFaces } from "../../components/cards";
import { ask as askServer, NO_ANSWER } from "../../transport/http";
import { afterTap, isComplete, type Pick, placesOf } from "./picking";

/** It lapses with its `ask`. */
type Choice = Pick & { ask?: Ask | null; advice: string };

const MOST_ACROSS = 7;
const JOKER = "JK";

const rankOf = (card: string) => (card === JOKER ? card : card[0]);

const NO_CHOICE: Choice = { picked: [], tapped: [], advice: "" };

export function YourHand({
  frame: { held, seats, turn },
  ask,
  hints,
  problem,
  onMove,
  onSkip,
}: {
  frame: Frame;
  ask?: Ask | null;
  hints: boolean;
  problem: string;
  onMove: (cards: string[]) => void;
  onSkip: () => void;
}) {
  const [latest, setChoice] = useState(NO_CHOICE);
  const choice = ask && latest.ask === ask ? latest : NO_CHOICE;
  const { ranks } = ask ?? {};
  const options = ranks ?? held;
  const cards = choice.picked.map((place) => options[place]);
  const ready = Boolean(ask && isComplete(ask, cards));
  function tap(place: number) {
    if (!ask) return;
    const advice = ask.dimmed?.[options[place]] ?? "";
    setChoice({ ...(advice ? choice : afterTap(ask, options, choice, place)), ask, advice });
  }
  async function hint() {
    const answer = await askServer<Hint>("/ui/practice/free/hint").catch(() => null);
    const { cards = [], text = NO_ANSWER } = answer && !answer.error ? answer : {};
    const picked = placesOf(cards, options).filter((place) => place >= 0);
    setChoice({ ask, picked, tapped: picked, advice: text });
  }
  const unfinished =
    ask?.plays && cards.length > 0 && !ready && say("Add to those, or tap one to put it back.");
  const waiting = turn ? say("{name}’s turn", { name: seats[turn].name }) : "";
  // While ranks are named, each card stands for its rank, so that you see what you would lose.
  const optionAt = (place: number) => ranks?.indexOf(rankOf(held[place])) ?? place;
  const rows = Math.max(1, Math.ceil(held.length / MOST_ACROSS));
  // Skip shares its spot with Play, which does nothing until cards are picked, so a late tap is safe.
  return (
    <>
      {ranks && <Ranks ranks={ranks} picked={choice.picked} onTap={tap} />}
      <p class={classes("prompt", ask && "yours", problem && "problem")} role="status">
        {problem || choice.advice || unfinished || ask?.prompt || waiting}
      </p>
      <div
        class={classes("your-hand", rows > 2 && "full")}
        role="group"
        aria-label={say("Your cards")}
        style={{ "--across": Math.ceil(held.length / rows) }}
        onKeyDown={stepAlong}
      >
        {held.map((card, place) => (
          <button
            type="button"
            key={`${card} ${place - held.indexOf(card)}`}
            class={classes(ask?.dimmed?.[card] && "dimmed")}
            aria-pressed={choice.picked.includes(optionAt(place))}
            aria-disabled={!ask || Boolean(ask.dimmed?.[card])}
            onClick={() => tap(optionAt(place))}
          >
            <Card card={card} />
          </button>
        ))}
      </div>
      <div class="moves">
        {hints && (
          <Pill aria-disabled={!ask} onClick={() => ask && hint()}>
            {sayAs("button: suggest a move", "Hint")}
          </Pill>
        )}
        <Pill aria-disabled={!ask?.may_pass} onClick={() => ask?.may_pass && onMove([])}>
          {sayAs("button: play no cards this turn", "Pass")}
        </Pill>
        <button
          type="button"
          class={classes("gold", !ready && "quiet")}
          aria-disabled={Boolean(ask) && !ready}
          onClick={() => (ask ? ready && onMove(cards) : onSkip())}
        >
          {ask?.verb ?? sayAs("button: jump past the bots’ moves", "Skip")}
        </button>
      </div>
    </>
  );
}

function Ranks({
  ranks,
  picked,
  onTap,
}: {
  ranks: string[];
  picked: number[];
  onTap: (place: number) => void;
}) {
  const faces = useFaces();
  return (
    <div
      class="ranks"
      role="group"
      aria-label={say("Ranks to name")}
      style={{ "--across": Math.ceil(ranks.length / 2) }}
      onKeyDown={stepAlong}
    >
      {ranks.map((rank, place) => (
        <button
          type="button"
          aria-label={rank === JOKER ? say("joker") : undefined}
          aria-pressed={picked.includes(place)}
          onClick={() => onTap(place)}
        >
          {rank === JOKER ? "★" : faces.rank(rank)}
        </button>
      ))}
    </div>
  );
}

/** The arrow keys go along the cards, and down to Play. */
function stepAlong(event: KeyboardEvent) {
  if (!(event.target instanceof HTMLElement)) return;
  const next = {
    ArrowLeft: event.target.previousElementSibling,
    ArrowRight: event.target.nextElementSibling,
    ArrowDown: document.querySelector(".moves .gold"),
  }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
