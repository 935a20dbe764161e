/** @import { View, You } from "../types.js" */
import { useEffect, useState } from "../../vendor/hooks.js";
import { urlOf } from "../boot.js";
import { html } from "../html.js";
import { ask } from "../line/http.js";

const CHECK_MS = 4000;

/**
 * For someone who practises while they wait: says so when the real table deals them in.
 * @param {{code: string}} props
 */
export function CalledBack({ code }) {
  const [hand, setHand] = useState(0);
  const [dismissed, setDismissed] = useState(0);
  useEffect(() => {
    const timer = setInterval(async () => {
      if (document.hidden) return;
      /** @type {{view?: View, you: You} | null} */
      const state = await ask(`/api/parties/${code}`).catch(() => null);
      const [screen, player] = [state?.view?.screen, state?.you?.player ?? ""];
      const holdsCards = screen?.dealt_in.includes(player) && !screen.seats[player].exit;
      setHand(holdsCards ? (state?.view?.hand ?? 0) : 0);
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  if (!hand || hand === dismissed) return null;
  return html`
    <div class="banner called-back" role="alert">
      <p>Your real hand has started.</p>
      <a class="pill solid" href=${urlOf(`/p/${code}`)}>Go back</a>
      <button class="icon-button" aria-label="Stay here" onClick=${() => setDismissed(hand)}>✕</button>
    </div>`;
}
