// The server's clock. Countdowns are deadlines in the view, and a phone's own clock may be wrong.

import { useEffect, useState } from "../../vendor/hooks.js";
import { boot, fromCache } from "../boot.js";

let ahead = fromCache ? 0 : boot.now - Date.now();

/** @param {number} now */
export function setClock(now) {
  ahead = now - Date.now();
}

/**
 * The time, kept fresh every `step` ms until `until` has passed.
 * @param {number | null | undefined} until
 */
export function useNow(until, step = 250) {
  const [, setTicks] = useState(0);
  const now = Date.now() + ahead;
  useEffect(() => {
    if (!until || now >= until) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), Math.min(step, until - now));
    return () => clearTimeout(timer);
  });
  return now;
}

/** @param {number | null | undefined} deadline */
export const useHasPassed = (deadline) => useNow(deadline, 5000) >= (deadline ?? Infinity);
