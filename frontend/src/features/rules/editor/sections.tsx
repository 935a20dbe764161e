import { useState } from "preact/hooks";
import { say } from "../../../common/messages";
import type { Section } from "../../../common/types";
import { withCommas } from "../../../common/words";
import { Icon } from "../../../components/icon";
import { CardEditor } from "./card-editor";
import { ruleOf, useEditing } from "./editing";
import { RuleRow } from "./rule-row";

/** Every group of rules: the few that tables often change, and the rest one tap away. */
export function Sections() {
  const { catalogue } = useEditing();
  return (
    <>
      {catalogue.sections.map((section) => (
        <Group key={section.name} section={section} />
      ))}
    </>
  );
}

function Group({ section: { name, first, more } }: { section: Section }) {
  const { catalogue, preview } = useEditing();
  const [isOpen, setOpen] = useState(false);
  const shown = (keys: string[]) =>
    keys.filter((key) => !preview.hidden.includes(key)).map((key) => ruleOf(catalogue, key));
  const rows = (keys: string[]) =>
    shown(keys).map((rule) =>
      rule.form === "powers" ? <CardEditor /> : <RuleRow key={rule.key} rule={rule} />,
    );
  const folded = withCommas(shown(more).map((rule) => rule.name));
  return (
    <section class="rule-group" aria-label={name}>
      <h3>{name}</h3>
      {rows(first)}
      {folded && (
        <button type="button" class="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <span class="two-lines">
            {first.length ? say("More: {rules}", { rules: folded }) : folded}
          </span>
          <Icon name={isOpen ? "chevron-up" : "chevron-down"} />
        </button>
      )}
      {isOpen && rows(more)}
    </section>
  );
}
