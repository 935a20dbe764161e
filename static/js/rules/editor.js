/** @import { Catalogue, Rule, Settings } from "../types.js" */
import { useState } from "../../vendor/hooks.js";
import { classes, html } from "../html.js";
import { CONTROLS } from "./controls.js";
import { byGroup, matters, same, valueInWords } from "./values.js";

/** @param {string} text */
const searchable = (text) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/**
 * @param {Rule} rule
 * @param {string} query
 */
function matches({ name, line, group, other_names, options }, query) {
  const texts = [name, line, group, ...other_names, ...options.map(({ label }) => label)];
  return texts.some((text) => searchable(text).includes(searchable(query)));
}

/**
 * Every rule, grouped and searchable, marking what differs from the preset.
 * @param {{catalogue: Catalogue, preset: string, settings: Settings,
 *   onChange: (settings: Settings) => void}} props
 */
export function RuleEditor({ catalogue, preset, settings, onChange }) {
  const [query, setQuery] = useState("");
  const found = catalogue.rules.filter((rule) => matches(rule, query) && matters(rule, settings));
  const { name, settings: usual } = catalogue.presets[preset];
  /** @param {Rule} rule */
  function row(rule) {
    const { key } = rule;
    const differs = !same(settings[key], usual[key]);
    return html`
      <div class=${classes("rule", `form-${rule.form}`, differs && "differs")} key="${preset} ${key}">
        <div class="row-text">
          <label for="rule-${key}"><strong>${rule.name}</strong></label>
          <small>${rule.line}</small>
          ${differs && html`<small class="usual">In ${name}: ${valueInWords(rule, usual[key])}</small>`}
        </div>
        <${CONTROLS[rule.form]} id="rule-${key}" rule=${rule} value=${settings[key]} catalogue=${catalogue}
          onChange=${(/** @type {unknown} */ value) => onChange({ ...settings, [key]: value })} />
      </div>`;
  }
  return html`
    <input type="search" placeholder="Search the rules" aria-label="Search the rules" value=${query}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setQuery(event.currentTarget.value)} />
    ${byGroup(found).map(
      ([group, rules]) => html`
        <section key=${group}>
          <h3 class="label">${group}</h3>
          <div class="rows">${rules.map(row)}</div>
        </section>`,
    )}
    ${!found.length && html`<p class="empty">No rule goes by that name.</p>`}`;
}
