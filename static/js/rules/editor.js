/** @import { Catalogue, Preset, Rule, Settings } from "../types.js" */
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
 * @param {{catalogue: Catalogue, preset: Preset, settings: Settings,
 *   onChange: (settings: Settings) => void}} props
 */
export function RuleEditor({ catalogue, preset, settings, onChange }) {
  const [query, setQuery] = useState("");
  const [onlyChanges, setOnlyChanges] = useState(false);
  const { name, settings: usual } = preset;
  const changed = catalogue.rules.filter(({ key }) => !same(settings[key], usual[key]));
  // A rule that needs another stays out of the way, unless it is looked for or has been changed.
  const found = (onlyChanges && changed.length ? changed : catalogue.rules).filter((rule) =>
    query ? matches(rule, query) : matters(rule, settings) || changed.includes(rule),
  );
  /** @param {Rule} rule */
  function row(rule) {
    const { key } = rule;
    const differs = changed.includes(rule);
    return html`
      <div class=${classes("rule", `form-${rule.form}`, differs && "differs")} key="${name} ${key}">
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
    <button type="button" class="chip" disabled=${!changed.length} aria-pressed=${onlyChanges && changed.length > 0}
      onClick=${() => setOnlyChanges(!onlyChanges)}>
      ${changed.length ? `Show only what differs from ${name} (${changed.length})` : `Nothing differs from ${name}`}
    </button>
    ${byGroup(found).map(
      ([group, rules]) => html`
        <section key=${group}>
          <h3 class="label">${group}</h3>
          <div class="rows">${rules.map(row)}</div>
        </section>`,
    )}
    ${!found.length && html`<p class="empty">No rule goes by that name.</p>`}`;
}
