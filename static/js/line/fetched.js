import { useEffect, useState } from "../../vendor/hooks.js";
import { ask } from "./http.js";

const RETRY_MS = 2000;

/** @type {Map<string, unknown>} */
const latest = new Map();

/**
 * What the server has at `path`: the last answer at once, and a new one when `freshness` changes.
 * @param {string} path
 * @param {unknown} [freshness]
 * @returns {any}
 */
export function useFetched(path, freshness) {
  const [, setAnswer] = useState();
  useEffect(() => {
    let wanted = true;
    const load = async () => {
      const body = await ask(path).catch(() => null);
      if (!wanted) return;
      if (!body || body.ok === false) return void setTimeout(load, RETRY_MS);
      latest.set(path, body);
      setAnswer(body);
    };
    load();
    return () => {
      wanted = false;
    };
  }, [path, freshness]);
  return latest.get(path);
}
