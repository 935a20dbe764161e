/** @import { Markup } from "../types.js" */
import { useContext, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { createContext } from "../../vendor/preact.js";
import { classes, html } from "../html.js";

const SheetContext = createContext({
  open(/** @type {Markup} */ _sheet) {},
  close() {},
});

/** One sheet is open at a time: opening another replaces it. */
export const useSheet = () => useContext(SheetContext);

/** @param {{children: Markup}} props */
export function Sheets({ children }) {
  const [sheet, open] = useState(/** @type {Markup} */ (null));
  const value = { open, close: () => open(null) };
  return html`<${SheetContext.Provider} value=${value}>${children}${sheet}<//>`;
}

/** @param {{title: Markup, note?: Markup, action?: Markup, tall?: boolean, children: Markup}} props */
export function Sheet({ title, note, action, tall, children }) {
  const { close } = useSheet();
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus({ preventScroll: true }));
    };
  }, []);
  const onBackdrop = (/** @type {Event} */ event) => event.target === dialog.current && close();
  return html`
    <dialog ref=${dialog} class=${classes("sheet", tall && "tall")} aria-labelledby="sheet-title"
      onClose=${close} onClick=${onBackdrop}>
      <div class="sheet-frame">
        <header class="sheet-head">
          <h2 id="sheet-title">${title}</h2>
          <button class="icon-button" aria-label="Close" onClick=${close}>✕</button>
        </header>
        <div class="sheet-body" tabindex="0">
          ${note && html`<p class="note">${note}</p>`}
          ${children}
        </div>
        ${action && html`<footer class="sheet-foot">${action}</footer>`}
      </div>
    </dialog>`;
}
