import { useContext } from "../../vendor/hooks.js";
import { createContext } from "../../vendor/preact.js";

/** What this phone is being used as. It is the phone's own business: the server never knows. */
export const ModeContext = createContext({
  keepsScore: false,
  stayOn: /** @type {[boolean, (on: boolean) => void] | null} */ (null),
  setMode(/** @type {"player" | "scorekeeper" | "watcher"} */ _mode) {},
});

export const useMode = () => useContext(ModeContext);
