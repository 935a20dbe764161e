import { urlOf } from "../boot.js";

const PATIENCE_MS = 5000;

export const NO_ANSWER = "The server is not answering. Check the Wi-Fi, and try again.";

/**
 * Gives the server's answer, a refusal included. Throws when the outcome is unknown.
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<any>}
 */
export async function ask(path, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(urlOf(path), { ...(body && post), signal: giveUp.signal });
    if (response.status > 500) throw new Error(response.statusText);
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}
