/** @import { Line, Table } from "./types.js" */
import { html } from "../html.js";
import { Cards } from "../ui/cards.js";
import { Sheet } from "../ui/sheet.js";

/** @param {{table: Table}} props */
export function GuideSheet({ table: { title, guide } }) {
  return html`
    <${Sheet} title=${title ?? "How to play"}>
      <h3 class="label">The cards, weakest first</h3>
      <div class="guide-order"><${Cards} cards=${guide.order} /></div>
      ${guide.how_to_play.map((step) => html`<p>${step}</p>`)}
      ${guide.card_rules.map(([name, line]) => html`<p><strong>${name}.</strong> ${line}</p>`)}
    <//>`;
}

/** @param {{lines: Line[]}} props */
export function SoFarSheet({ lines }) {
  return html`
    <${Sheet} title="This hand so far" note="Latest first." tall>
      <ol class="so-far">
        ${[...lines].reverse().map(({ text, notes }) => html`<li>${text} <b>${notes?.join(" ")}</b></li>`)}
      </ol>
    <//>`;
}
