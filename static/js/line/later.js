import { useEffect, useState } from "../../vendor/hooks.js";
import { assetUrl } from "../boot.js";

const RETRY_MS = 2000;

/**
 * A bundle that a phone's first load leaves out, once it has come. It shares no state with the page.
 * @param {string} name
 * @returns {any}
 */
export function useBundle(name) {
  const [bundle, setBundle] = useState();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    // A browser remembers a failed import, so each try has an address of its own.
    import(assetUrl(`js/${name}/main.js${tries ? `?${tries}` : ""}`)).then(setBundle, () =>
      setTimeout(() => setTries(tries + 1), RETRY_MS),
    );
  }, [tries]);
  return bundle;
}
