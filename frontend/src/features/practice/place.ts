// Where on the practice page we are. It is all in the address, so a reload resumes the match.

import { boot, urlOf } from "../../common/boot";
import type { MenuPage, TablePage } from "../../common/types";

const arrived = boot as unknown as MenuPage & Partial<TablePage>;

export const party = arrived.party;
export const table = arrived.table;
export const menu = arrived.menu;

/** You, then Fox, Frog and Owl. */
export const AVATARS = (["tiger", "fox", "frog", "owl"] as const).map((avatar) => ({ avatar }));

/** @param slot Without one, the menu. */
export function pathOf(slot?: string) {
  const query = new URLSearchParams({
    ...(party && { party: party.code }),
    ...(slot && { match: slot }),
  });
  return `/practice?${query}`.replace(/\?$/, "");
}

export const addressOf = (slot?: string) => urlOf(pathOf(slot));
