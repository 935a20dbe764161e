/** @import { Catalogue, Settings } from "../../types.js" */
import { useState } from "../../../vendor/hooks.js";
import { html } from "../../html.js";
import { useBundle } from "../../line/later.js";
import { useParty } from "../../party.js";
import { gamesOnOffer } from "../../rules/kept.js";
import { changesFrom } from "../../rules/values.js";
import { Sheet, useSheet } from "../../ui/sheet.js";
import { withoutKeys } from "../../words.js";

/** @param {{catalogue: Catalogue}} props */
export function ChangeRulesSheet({ catalogue }) {
  const { view, post } = useParty();
  const { close } = useSheet();
  /** @type {typeof import("../../rules/main.js").editing | undefined} */
  const editing = useBundle("rules")?.editing;
  const games = gamesOnOffer(catalogue);
  /** @type {[Settings, unknown]} */
  const [opened] = useState({ ...view.settings, ...view.next_settings, ...view.screen.undecreed });
  const [picked, setPicked] = useState("");
  const [settings, setSettings] = useState(opened);
  const [problem, setProblem] = useState("");
  const chosen = picked || view.screen.preset;
  /** @param {Settings} next */
  function change(next) {
    setSettings(next);
    setProblem("");
  }
  /** @param {string} key */
  function pick(key) {
    setPicked(key);
    change(games[key].settings);
  }
  async function save() {
    const { preset, own } = games[chosen];
    const fields = picked
      ? { preset, name: own, settings: changesFrom(games[preset].settings, settings) }
      : { settings: changesFrom(opened, settings) };
    const reply = await post("set_rules", fields);
    if (reply.ok) close();
    else setProblem(withoutKeys(reply.error.message));
  }
  if (!editing) return html`<${Sheet} title="Change the rules" tall note="Fetching the rules…" />`;
  const { Presets, RuleEditor } = editing;
  const action = html`
    ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    <button class="gold" onClick=${save}>Save the rules</button>`;
  return html`
    <${Sheet} title="Change the rules" tall action=${action}>
      <${Presets} presets=${games} chosen=${chosen} onPick=${pick} shown=${1} />
      <${RuleEditor} catalogue=${catalogue} preset=${games[chosen]} settings=${settings} onChange=${change} />
    <//>`;
}
