import { urlOf } from "../boot.js";
import { classes, html } from "../html.js";

/** @param {{path: string, title: string, note: string, download?: boolean, kind?: string}} props */
export function LinkOption({ path, title, note, download, kind }) {
  return html`
    <a class=${classes("row option", kind)} href=${urlOf(path)} download=${download ? "" : null}>
      <span class="row-text"><strong>${title}</strong><small>${note}</small></span>
    </a>`;
}
