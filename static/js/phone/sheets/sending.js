import { useState } from "../../../vendor/hooks.js";
import { html } from "../../html.js";
import { useParty } from "../../party.js";
import { useSheet } from "../../ui/sheet.js";

/**
 * Sends a command and closes the sheet. It names the hand that the sheet was opened in, so a
 * sheet left open cannot change a later one.
 */
export function useSendAndClose() {
  const { view, send } = useParty();
  const { close } = useSheet();
  const [hand] = useState(view.hand);
  /**
   * @param {string} type
   * @param {object} [fields]
   */
  return (type, fields) => {
    send(type, { hand, ...fields });
    close();
  };
}

/** @param {{title: string, note?: string, onClick: () => void}} props */
export function Option({ title, note, onClick }) {
  return html`
    <button class="row option" onClick=${onClick}>
      <span class="row-text"><strong>${title}</strong>${note && html`<small>${note}</small>`}</span>
    </button>`;
}
