// Cards are picked by their place in the hand, since jokers and the pyramid's cards have twins.

import type { Ask } from "../../common/types";

/**
 * Where `cards` are in `held`, taking the one at `first` before its twins. -1 for any not there.
 */
export function placesOf(cards: string[], held: string[], first: number = 0) {
  const left = [...new Set([first, ...held.keys()])];
  return cards.map((card) => {
    const at = left.findIndex((place) => held[place] === card);
    return at < 0 ? -1 : left.splice(at, 1)[0];
  });
}

/** Some are picked for going with a tapped one. */
export type Pick = { picked: number[]; tapped: number[] };

/** A tap puts a picked card back, adds one that can go with the others, or else starts afresh. */
export function afterTap(
  { count, plays = [], picks = {} }: Ask,
  held: string[],
  { picked, tapped }: Pick,
  place: number,
): Pick {
  if (picked.includes(place)) {
    const rest = picked.filter((each) => each !== place);
    return { picked: rest, tapped: rest };
  }
  if (count) return { picked: [...picked, place].slice(-count), tapped: [] };
  // A run leaves behind the rest of the set that its first card brought along.
  for (const kept of picked.length ? [picked, tapped] : []) {
    const cards = [...kept, place].map((each) => held[each]);
    if (plays.some((play) => isWithin(cards, play)))
      return { picked: [...kept, place], tapped: [...tapped, place] };
  }
  return { picked: placesOf(picks?.[held[place]] ?? [], held, place), tapped: [place] };
}

export const isComplete = ({ count, plays = [] }: Ask, cards: string[]) =>
  count
    ? cards.length === count
    : plays.some((play) => play.length === cards.length && isWithin(cards, play));

const isWithin = (cards: string[], play: string[]) => !placesOf(cards, play).includes(-1);
