import { classes } from "../../../common/classes";
import { say } from "../../../common/messages";
import type { RuleCard } from "../../../common/types";
import { controlFor } from "./controls";
import { useEditing } from "./editing";
import { Refused } from "./refused";
import { SnagAt } from "./snag";

/** One rule with its control, and under that whatever there is to say about its value. */
export function RuleRow({ rule }: { rule: RuleCard }) {
  const { game, settings, preview, change } = useEditing();
  const { key } = rule;
  const Control = controlFor(rule);
  const usual = preview.usual[key];
  return (
    <div class={classes("rule", usual && "changed")}>
      <div class="row-text">
        <label for={`rule-${key}`}>
          <strong>{rule.name}</strong>
        </label>
        <small>{rule.line}</small>
      </div>
      <Control
        // Another game's value is not what was typed, or looked at, for this one.
        key={game.name}
        id={`rule-${key}`}
        rule={rule}
        value={settings[key]}
        onChange={(value, loss) => change({ [key]: value }, { place: key, loss })}
      />
      <div class="remarks" aria-live="polite">
        <Refused rule={key} />
        {usual && rule.form !== "lines" && (
          <small>{say("In {game}: {value}", { game: game.name, value: usual })}</small>
        )}
        {preview.idle.includes(key) && (
          <small>{say("With your other rules, this makes no difference.")}</small>
        )}
      </div>
      <SnagAt place={key} />
    </div>
  );
}
