import { html } from "../html.js";

/**
 * One choice among a few, all in view.
 * @template T
 * @param {{label: string, options: [T, string][], value: T, onChange: (value: T) => void}} props
 */
export function Segments({ label, options, value, onChange }) {
  return html`
    <fieldset>
      <legend class="label">${label}</legend>
      <div class="chips">
        ${options.map(
          ([each, text]) => html`
            <button type="button" class="chip" aria-pressed=${each === value} onClick=${() => onChange(each)}>
              ${text}
            </button>`,
        )}
      </div>
    </fieldset>`;
}
