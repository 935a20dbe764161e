import { urlOf } from "../boot.js";
import { attempt } from "../line/http.js";
import { recall, remember } from "../memory.js";

/**
 * Goes to the crew's next party, which is made if nobody has made it yet.
 * @param {string} code
 * @param {string} [page] Under the party's address.
 * @returns {Promise<string>} Why not, if it could not.
 */
export async function playAgain(code, page = "") {
  const next = await attempt(`/api/parties/${code}/again`, {});
  if (!next.code) return next.error.message;
  const mode = recall(`mode:${code}`, /** @type {string} */ ("player"));
  if (mode === "scorekeeper") remember(`mode:${next.code}`, mode);
  location.assign(urlOf(`/p/${next.code}${page}`));
  return "";
}
