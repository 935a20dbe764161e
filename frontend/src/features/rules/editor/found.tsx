import { say } from "../../../common/messages";
import type { KnownPowerCard, RuleCard } from "../../../common/types";
import { SwitchRow } from "../../../components/options";
import { CardEditor } from "./card-editor";
import { isOn, switching } from "./card-powers";
import { ruleOf, useEditing } from "./editing";
import { Refused } from "./refused";
import { RuleRow } from "./rule-row";
import { search } from "./search";
import { SnagAt } from "./snag";

/** The rules and well-known powers that a search finds, and the offer to add one that it does not. */
export function Found({ query }: { query: string }) {
  const { catalogue } = useEditing();
  const found = search<RuleCard | KnownPowerCard>(
    query,
    [...catalogue.rules, ...catalogue.known_powers],
    (each) =>
      "key" in each
        ? [each.line, each.group, ...each.options.map(({ label }) => label)]
        : [each.line],
  );
  // A rule is of no use without the one that it needs, so that comes along.
  const listed = found.flatMap((each) =>
    "key" in each && each.needs ? [each, ruleOf(catalogue, each.needs)] : [each],
  );
  return (
    <section class="rule-group" aria-label={say("Rules found")}>
      {[...new Set(listed)].map((each) => {
        if (!("key" in each)) return <KnownPower key={each.name} known={each} />;
        return each.form === "powers" ? <CardEditor /> : <RuleRow key={each.key} rule={each} />;
      })}
      <AddAsOwn text={query} isAlone={!found.length} />
    </section>
  );
}

function KnownPower({ known: { name, line, power } }: { known: KnownPowerCard }) {
  const table = useEditing();
  const named = { key: "card_powers", value: power } as const;
  return (
    <>
      <SwitchRow
        title={name}
        note={line}
        on={isOn(named, table.settings)}
        onChange={() => table.change(switching(named, table), { place: name })}
      />
      <SnagAt place={name} />
    </>
  );
}

function AddAsOwn({ text, isAlone }: { text: string; isAlone: boolean }) {
  const { settings, preview, change } = useEditing();
  const { own_rules } = settings;
  return (
    <div class="add-as-own">
      {own_rules.includes(text) ? (
        !preview.refused.own_rules && (
          <p role="status">{say("“{text}” is one of your own rules.", { text })}</p>
        )
      ) : (
        <>
          <p class="note">
            {isAlone ? say("No rule goes by that name.") : say("Not what you meant?")}
          </p>
          <button
            type="button"
            class={isAlone ? "pill solid" : "pill"}
            onClick={() => change({ own_rules: [...own_rules, text] })}
          >
            {say("Add it as our own rule")}
          </button>
        </>
      )}
      <Refused rule="own_rules" />
    </div>
  );
}
