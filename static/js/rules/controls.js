// One control for each form of rule. What is typed goes to the server as it is, to be judged there.

/** @import { Catalogue, Markup, Rule } from "../types.js" */
import { useState } from "../../vendor/hooks.js";
import { html } from "../html.js";

/** @typedef {{id: string, rule: Rule, value: any, catalogue: Catalogue, onChange: (value: unknown) => void}} Props */

/** @param {string} text */
const asNumber = (text) => (/^-?\d+$/.test(text.trim()) ? Number(text) : text);

/** @param {string} text */
const commaList = (text) =>
  text
    .split(",")
    .map((each) => each.trim())
    .filter(Boolean);

/** @param {Props} props */
function Switch({ id, value, onChange }) {
  return html`<input id=${id} type="checkbox" role="switch" checked=${value} onChange=${() => onChange(!value)} />`;
}

/** @param {Props & {own?: () => unknown}} props `own` gives a first value of the table's own. */
function Choice({ id, rule: { options }, value, onChange, own }) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const pick = ({ currentTarget }) =>
    onChange(options[Number(currentTarget.value)]?.value ?? own?.());
  return html`
    <select id=${id} value=${options.findIndex((each) => each.value === value)} onChange=${pick}>
      ${options.map(({ label }, index) => html`<option value=${index}>${label}</option>`)}
      ${own && html`<option value="-1">Our own…</option>`}
    </select>`;
}

/**
 * Keeps the text as typed, so that reading it does not move the cursor.
 * @param {{initial: unknown, onText: (text: string) => void}} props
 */
function Text({ initial, onText, ...rest }) {
  const [text, setText] = useState(String(initial));
  /** @param {{currentTarget: HTMLInputElement}} event */
  function type({ currentTarget }) {
    setText(currentTarget.value);
    onText(currentTarget.value);
  }
  return html`<input ...${rest} value=${text} onInput=${type} autocomplete="off" />`;
}

/** @param {Props} props */
function Count({ id, rule: { options, bounds }, value, onChange }) {
  const onText = (/** @type {string} */ text) => onChange(asNumber(text));
  return html`
    <div class="count">
      <${Text} id=${id} type="number" inputmode="numeric" min=${bounds?.[0]} max=${bounds?.[1]}
        initial=${value} onText=${onText} />
      ${options.map(({ value, label }) => html`<small>${value}: ${label.toLowerCase()}</small>`)}
    </div>`;
}

/** @param {Props} props */
function Counts(props) {
  const { id, rule, value, onChange } = props;
  const named = rule.options.length > 0;
  const onText = (/** @type {string} */ text) =>
    onChange(
      text
        .split(/[,\s]+/)
        .filter(Boolean)
        .map(asNumber),
    );
  return html`
    ${named && html`<${Choice} ...${props} own=${() => [3, 2, 1]} />`}
    ${
      Array.isArray(value) &&
      html`<${Text} id=${named ? null : id} aria-label=${named ? `${rule.name}, by place` : null}
        placeholder="None" initial=${value.join(", ")} onText=${onText} />`
    }`;
}

/** @param {Props} props */
function TitleSet(props) {
  const { value, catalogue, onChange } = props;
  /**
   * @param {string} label
   * @param {string} part
   * @param {(text: string) => unknown} read
   */
  const field = (label, part, read) => html`
    <label class="stacked-field">
      <small>${label}</small>
      <${Text} initial=${[value[part]].flat().join(", ")}
        onText=${(/** @type {string} */ text) => onChange({ ...value, [part]: read(text) })} />
    </label>`;
  return html`
    <${Choice} ...${props} own=${() => catalogue.title_sets[value]} />
    ${
      typeof value === "object" && [
        field("From first place down, with commas", "top", commaList),
        field("Everyone in the middle", "middle", String),
        field("From last place up, with commas", "bottom", commaList),
      ]
    }`;
}

/** @param {Props} props */
function Lines({ id, value, catalogue, onChange }) {
  const [text, setText] = useState((value.length ? value : catalogue.forfeits).join("\n"));
  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  function type({ currentTarget }) {
    setText(currentTarget.value);
    onChange(currentTarget.value.split("\n").filter((line) => line.trim()));
  }
  return html`<textarea id=${id} rows="6" value=${text} onInput=${type} />`;
}

/** @param {Props} props */
function Some({ rule, value, onChange }) {
  const toggle = (/** @type {unknown} */ one) =>
    onChange(
      value.includes(one)
        ? value.filter((/** @type {unknown} */ each) => each !== one)
        : [...value, one],
    );
  return html`
    <div class="chips" role="group" aria-label=${rule.name}>
      ${rule.options.map(
        (option) => html`
          <button type="button" class="chip" aria-pressed=${value.includes(option.value)} onClick=${() => toggle(option.value)}>
            ${option.label}
          </button>`,
      )}
    </div>`;
}

/** @type {Record<string, (props: Props) => Markup>} */
export const CONTROLS = {
  switch: Switch,
  choice: Choice,
  number: Count,
  counts: Counts,
  titles: TitleSet,
  lines: Lines,
  some: Some,
};
