/** @import { View } from "./types.js" */
import { recall, remember } from "./memory.js";

/** @typedef {{code: string, names: string[], at: number, path: string}} RecentParty */

/** @returns {RecentParty[]} */
export const recentParties = () => recall("recent", []);

/**
 * @param {View} view
 * @param {string} path The page to come back to.
 */
export function noteVisit({ code, players }, path) {
  const names = players.map((player) => player.name);
  const others = recentParties().filter((party) => party.code !== code);
  remember("recent", [{ code, names, at: Date.now(), path }, ...others].slice(0, 5));
}
