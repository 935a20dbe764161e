/** @import { Catalogue, Rule } from "../types.js" */

import { useState } from "../../vendor/hooks.js";
import { html } from "../html.js";
import { useFetched } from "../line/fetched.js";
import { useParty } from "../party.js";
import { RuleEditor } from "../rules/editor.js";
import { Presets } from "../rules/presets.js";
import { byGroup, changesFrom, isOn, matters, valueInWords } from "../rules/values.js";
import { Sheet, useSheet } from "../ui/sheet.js";
import { withoutKeys } from "../words.js";
import { DecreesInForce } from "./power/in-force.js";

export function RulesTab() {
  const { view, you } = useParty();
  const { open } = useSheet();
  /** @type {Catalogue | undefined} */
  const catalogue = useFetched("/ui/catalogue");
  if (!catalogue) return html`<p class="empty">Fetching the rules…</p>`;
  const { settings, next_settings } = view;
  const inForce = catalogue.rules.filter(
    (rule) => (isOn(settings[rule.key]) && matters(rule, settings)) || rule.key in next_settings,
  );
  return html`
    <div class="section-head">
      <h2 class="title">${view.screen.rules_name} rules</h2>
      ${
        you.host &&
        html`<button class="pill solid" onClick=${() => open(html`<${ChangeRulesSheet} catalogue=${catalogue} />`)}>
          Change
        </button>`
      }
    </div>
    <${DecreesInForce} />
    ${byGroup(inForce).map(
      ([group, rules]) => html`
        <section>
          <h3 class="label">${group}</h3>
          <dl class="in-force">${rules.map((rule) => html`<${InForce} rule=${rule} />`)}</dl>
        </section>`,
    )}`;
}

/** @param {{rule: Rule}} props */
function InForce({ rule }) {
  const { settings, next_settings } = useParty().view;
  return html`
    <div>
      <dt>${rule.name}</dt>
      <dd>${valueInWords(rule, settings[rule.key])}</dd>
      ${rule.form !== "choice" && html`<dd class="note">${rule.line}</dd>`}
      ${
        rule.key in next_settings &&
        html`<dd class="note next">From the next hand: ${valueInWords(rule, next_settings[rule.key])}</dd>`
      }
    </div>`;
}

/** @param {{catalogue: Catalogue}} props */
function ChangeRulesSheet({ catalogue }) {
  const { view, post } = useParty();
  const { close } = useSheet();
  const [opened] = useState({ ...view.settings, ...view.next_settings });
  const [picked, setPicked] = useState(/** @type {string | undefined} */ (undefined));
  const [settings, setSettings] = useState(opened);
  const [problem, setProblem] = useState("");
  const preset = picked ?? view.screen.preset;
  /** @param {string} key */
  function pick(key) {
    setPicked(key);
    setSettings(catalogue.presets[key].settings);
  }
  /** @param {typeof settings} next */
  function change(next) {
    setSettings(next);
    setProblem("");
  }
  async function save() {
    const base = picked ? catalogue.presets[picked].settings : opened;
    const reply = await post("set_rules", {
      preset: picked,
      settings: changesFrom(base, settings),
    });
    if (reply.ok) close();
    else setProblem(withoutKeys(reply.error.message));
  }
  const action = html`
    ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    <button class="gold" onClick=${save}>Save the rules</button>`;
  return html`
    <${Sheet} title="Change the rules" tall action=${action}>
      <${Presets} presets=${catalogue.presets} chosen=${preset} onPick=${pick} shown=${1} />
      <${RuleEditor} catalogue=${catalogue} preset=${preset} settings=${settings} onChange=${change} />
    <//>`;
}
