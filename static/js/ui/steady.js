/** @import { Markup } from "../types.js" */
import { useEffect, useState } from "../../vendor/hooks.js";
import { html } from "../html.js";

const SETTLING_MS = 900;

/**
 * A button that ignores taps for a moment after its `meaning` changes, because everyone taps
 * at once and a thumb may already be on its way down.
 * @param {{meaning: string, onClick: () => void, disabled?: boolean, settling?: number,
 *   children: Markup}} props
 */
export function SteadyButton({
  meaning,
  onClick,
  disabled,
  settling = SETTLING_MS,
  children,
  ...rest
}) {
  const [settled, setSettled] = useState(/** @type {string | null} */ (meaning));
  useEffect(() => {
    if (settled === meaning) return;
    setSettled(null);
    const timer = setTimeout(() => setSettled(meaning), settling);
    return () => clearTimeout(timer);
  }, [meaning]);
  const inert = disabled || settled !== meaning;
  return html`
    <button ...${rest} aria-disabled=${inert} onClick=${() => inert || onClick()}>
      ${children}
    </button>`;
}
