// Cards are picked by their place in the hand, since jokers and the pyramid's cards have twins.

/** @import { Ask } from "./types.js" */

/**
 * Where `cards` are in `held`, taking the one at `first` before its twins. -1 for any not there.
 * @param {string[]} cards
 * @param {string[]} held
 * @param {number} [first]
 */
export function placesOf(cards, held, first = 0) {
  const left = [...new Set([first, ...held.keys()])];
  return cards.map((card) => {
    const at = left.findIndex((place) => held[place] === card);
    return at < 0 ? -1 : left.splice(at, 1)[0];
  });
}

/** @typedef {{picked: number[], tapped: number[]}} Pick Some are picked for going with a tapped one. */

/**
 * A tap puts a picked card back, adds one that can go with the others, or else starts afresh.
 * @param {Ask} ask
 * @param {string[]} held
 * @param {Pick} pick
 * @param {number} place
 * @returns {Pick}
 */
export function afterTap({ count, plays = [], picks = {} }, held, { picked, tapped }, place) {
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
  return { picked: placesOf(picks[held[place]] ?? [], held, place), tapped: [place] };
}

/**
 * @param {Ask} ask
 * @param {string[]} cards
 */
export const isComplete = ({ count, plays = [] }, cards) =>
  count
    ? cards.length === count
    : plays.some((play) => play.length === cards.length && isWithin(cards, play));

/**
 * @param {string[]} cards
 * @param {string[]} play
 */
const isWithin = (cards, play) => !placesOf(cards, play).includes(-1);
