import { useEffect } from "../../vendor/hooks.js";
import { useRemembered } from "../memory.js";

/**
 * Whether to keep this screen on, and how to change that. Null where there is no wake lock.
 * @returns {[boolean, (on: boolean) => void] | null}
 */
export function useWakeLock() {
  const [on, setOn] = useRemembered("stay-on", /** @type {boolean} */ (false));
  useEffect(() => {
    if (!on || !navigator.wakeLock) return;
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let lock;
    async function hold() {
      const held = await lock;
      if (!held || held.released) lock = navigator.wakeLock.request("screen").catch(() => null);
    }
    // A lock lapses when the page is hidden, and iOS grants one only after a tap.
    const chances = ["visibilitychange", "click"];
    for (const chance of chances) document.addEventListener(chance, hold);
    hold();
    return () => {
      for (const chance of chances) document.removeEventListener(chance, hold);
      lock?.then((held) => held?.release());
    };
  }, [on]);
  return navigator.wakeLock ? [on, setOn] : null;
}
