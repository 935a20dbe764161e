// Where on the practice page we are. It is all in the address, so a reload resumes the match.

/** @import { Menu, Offer, Table } from "./types.js" */
import { boot, urlOf } from "../boot.js";

const arrived = /** @type {{party: Offer | null, table?: Table, menu: Menu}} */ (
  /** @type {unknown} */ (boot)
);

export const party = arrived.party;
export const table = arrived.table;
export const menu = arrived.menu;

/** You, then Fox, Frog and Owl. */
export const AVATARS = [4, 0, 2, 3].map((avatar) => ({ avatar }));

/** @param {string} [slot] Without one, the menu. */
export function pathOf(slot) {
  const query = new URLSearchParams({
    ...(party && { party: party.code }),
    ...(slot && { match: slot }),
  });
  return `/practice?${query}`.replace(/\?$/, "");
}

/** @param {string} [slot] */
export const addressOf = (slot) => urlOf(pathOf(slot));
