/** @import { View } from "./types.js" */
import { urlOf } from "./boot.js";
import { recall, remember } from "./memory.js";

/** @typedef {{code: string, names: string[], at: number, path: string, played?: boolean}} RecentParty */

/** @returns {RecentParty[]} */
export const recentParties = () => recall("recent", []);

/**
 * @param {View} view
 * @param {string} path The page to come back to.
 */
export function noteVisit({ code, players, hand, phase }, path) {
  const names = players.map((player) => player.name);
  const played = hand > 1 || phase === "over";
  const others = recentParties().filter((party) => party.code !== code);
  remember("recent", [{ code, names, at: Date.now(), path, played }, ...others].slice(0, 5));
}

/** @param {string} code Of a party that is no longer on the server. */
export function forgetParty(code) {
  remember(
    "recent",
    recentParties().filter((party) => party.code !== code),
  );
  remember("last", null);
}

const STILL_ON_MS = 18 * 60 * 60 * 1000;

/**
 * Where the installed app opens: tonight's party, or the one that it was installed from.
 * @param {string} installedFrom
 */
export function currentParty(installedFrom) {
  const [latest] = recentParties();
  if (!latest) return installedFrom ? urlOf(`/p/${encodeURIComponent(installedFrom)}`) : null;
  return Date.now() - latest.at < STILL_ON_MS ? latest.path : null;
}
