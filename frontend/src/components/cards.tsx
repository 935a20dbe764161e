// Cards as they are drawn. A card is written `TH`, `JK` or `12`.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { classes } from "../common/classes";
import { say, sayAs } from "../common/messages";
import type { Settings } from "../common/types";

/** The deck that cards are drawn from. */
export const DeckContext = createContext<Settings["deck"]>("standard");

type Suit = { pip: string; name: string; cardName: (rank: string) => string };

const SUITS: Record<string, Suit> = {
  C: { pip: "♣", name: say("clubs"), cardName: (rank) => say("{rank} of clubs", { rank }) },
  D: { pip: "♦", name: say("diamonds"), cardName: (rank) => say("{rank} of diamonds", { rank }) },
  H: { pip: "♥", name: say("hearts"), cardName: (rank) => say("{rank} of hearts", { rank }) },
  S: { pip: "♠", name: say("spades"), cardName: (rank) => say("{rank} of spades", { rank }) },
};

const LETTERS: Record<string, string> = {
  T: "10",
  J: sayAs("letter on a jack", "J"),
  Q: sayAs("letter on a queen", "Q"),
  K: sayAs("letter on a king", "K"),
  A: sayAs("letter on an ace", "A"),
};

const SPANISH_SUITS: Record<string, string> = {
  C: sayAs("Spanish suit", "batons"),
  D: sayAs("Spanish suit", "coins"),
  H: sayAs("Spanish suit", "cups"),
  S: sayAs("Spanish suit", "swords"),
};

const SPANISH_COURT: Record<string, string> = {
  J: sayAs("Spanish card", "sota"),
  Q: sayAs("Spanish card", "caballo"),
  K: sayAs("Spanish card", "rey"),
};

/** How this table's deck prints and names ranks and suits. */
export function useFaces() {
  const spanish = useContext(DeckContext) === "spanish";
  const rankName = (rank: string) => (spanish && SPANISH_COURT[rank]) || LETTERS[rank] || rank;
  return {
    rank: (rank: string) =>
      spanish && rank in SPANISH_COURT ? <small>{rankName(rank)}</small> : rankName(rank),
    suit: (suit: string) =>
      spanish ? <i class={`suit suit-${suit}`} /> : <i>{SUITS[suit].pip}</i>,
    colour: (suit: string) => !spanish && (suit === "D" || suit === "H") && "red",
    suitName: (suit: string) => (spanish ? SPANISH_SUITS[suit] : SUITS[suit].name),
    cardName: ([rank, suit]: string) =>
      spanish
        ? sayAs("a Spanish card", "{rank} of {suit}", {
            rank: rankName(rank),
            suit: SPANISH_SUITS[suit],
          })
        : SUITS[suit].cardName(rankName(rank)),
  };
}

export function Card({ card }: { card: string }) {
  const faces = useFaces();
  const [rank, suit] = card;
  if (card === "JK")
    return (
      <span class="card" role="img" aria-label={say("joker")}>
        ★
      </span>
    );
  if (!(suit in SUITS)) return <span class="card">{faces.rank(card)}</span>;
  return (
    <span class={classes("card", faces.colour(suit))} role="img" aria-label={faces.cardName(card)}>
      {faces.rank(rank)}
      {faces.suit(suit)}
    </span>
  );
}

export function Cards({ cards }: { cards: string[] }) {
  return (
    <span class="hand-of-cards">
      {cards.map((card) => (
        <Card card={card} />
      ))}
      {!cards.length && <span class="card blank" />}
    </span>
  );
}
