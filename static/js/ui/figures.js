import { html } from "../html.js";

/** @param {{of: (string | number)[][]}} props Each is a name and its value. */
export const Figures = ({ of }) =>
  html`<dl class="figures">${of.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
