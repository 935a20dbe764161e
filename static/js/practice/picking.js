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

/**
 * A tap puts a picked card back, adds one that can go with those picked, or else starts afresh.
 * @param {Ask} ask
 * @param {string[]} held
 * @param {number[]} picked
 * @param {number} tapped
 */
export function afterTap({ count, plays = [], picks = {} }, held, picked, tapped) {
  if (picked.includes(tapped)) return picked.filter((place) => place !== tapped);
  const more = [...picked, tapped];
  if (count) return more.slice(-count);
  const cards = more.map((place) => held[place]);
  if (picked.length && plays.some((play) => isWithin(cards, play))) return more;
  return placesOf(picks[held[tapped]] ?? [], held, tapped);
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
