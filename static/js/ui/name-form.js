/** @import { Markup, Refusal, Reply } from "../types.js" */
import { useState } from "../../vendor/hooks.js";
import { html } from "../html.js";

/**
 * Sends a name, and says beside it why it was refused.
 * @param {object} props
 * @param {string} props.label
 * @param {Markup} props.button
 * @param {(name: string) => Promise<Reply>} props.onName
 * @param {(refusal: Refusal) => Markup} [props.explain]
 * @param {string} [props.initial]
 * @param {boolean} [props.autofocus]
 * @param {Markup} [props.icon] Makes it the big form of the join page.
 */
export function NameForm({ label, button, onName, explain, initial = "", icon, autofocus }) {
  const [name, setName] = useState(initial);
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    const reply = await onName(name);
    setRefusal(reply.ok ? null : reply.error);
    // Leave it if the next name is already being typed.
    if (reply.ok) setName((now) => (now === name ? "" : now));
  }
  /** @param {{currentTarget: HTMLInputElement}} event */
  function type({ currentTarget }) {
    setName(currentTarget.value);
    setRefusal(null);
  }
  const field = html`
    <input value=${name} onInput=${type} aria-label=${label} placeholder=${label} dir="auto"
      aria-invalid=${refusal !== null} autocomplete="off" autocapitalize="words"
      autocorrect="off" enterkeyhint="go" autofocus=${autofocus} />`;
  return html`
    <form class="stack" onSubmit=${submit}>
      ${
        icon
          ? html`<label class="big-field">${icon}${field}</label>`
          : html`<div class="field-row">${field}${button}</div>`
      }
      ${refusal && (explain?.(refusal) ?? html`<p class="problem" role="alert">${refusal.message}</p>`)}
      ${icon && button}
    </form>`;
}
