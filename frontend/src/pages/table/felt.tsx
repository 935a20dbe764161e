// What lies on the felt.

import { classes } from "../../common/classes";
import { say } from "../../common/messages";
import { useBriefing } from "../../components/latest";
import { useSheet } from "../../components/sheet";
import { DecreeSheet } from "../../features/decrees/decree-sheet";
import { useParty } from "../../transport/party";

export function FeltRules({ rules, packs }: { rules: string[]; packs: string | null }) {
  if (!rules.length && !packs) return null;
  return (
    <ul class="felt-rules">
      {packs && <li class="packs">{packs}</li>}
      {rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

/** Each decree in full. A tap on one calls a breach of it. */
export function FeltDecrees() {
  const { decrees, mayAct } = useParty();
  const { open } = useSheet();
  if (!decrees.length) return null;
  return (
    <ul class="felt-decrees" aria-label={say("Rules in force")}>
      {decrees.map(({ id, name, text, own, byline, dormant }) => {
        const words = (
          <>
            {!own && <strong>{name}</strong>}
            <bdi class={classes(own && "own-words")}>{text}</bdi>
            <small>
              {byline}
              {dormant && ` · ${say("in deals")}`}
            </small>
          </>
        );
        return (
          <li key={id}>
            {mayAct ? (
              <button type="button" class="scroll" onClick={() => open(<DecreeSheet id={id} />)}>
                {words}
              </button>
            ) : (
              <div class="scroll">{words}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** What is still to be done or borne in mind, in sentences. */
export function Notes({ withTrades, without = [] }: { withTrades?: boolean; without?: string[] }) {
  const hidden = [...without, ...(withTrades ? [] : ["seat", "trade"])];
  const lines = useBriefing().filter(({ topic, done }) => !done && !hidden.includes(topic));
  if (!lines.length) return null;
  return (
    <p class="notes">
      {lines.map(({ topic, text }) => (
        <span key={text} class={`note-${topic}`}>
          {text}{" "}
        </span>
      ))}
    </p>
  );
}
