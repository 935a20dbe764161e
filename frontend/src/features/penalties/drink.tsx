import { say, sayAs } from "../../common/messages";
import { DrinkSheet } from "../../components/lazy-sheets";
import { useSheet } from "../../components/sheet";
import { useParty } from "../../transport/party";
import type { Fields } from "../../transport/types";
import { useGlasses, useUnasked } from "./owed";

export const ANSWERS: Record<string, { label: string; fields: Fields<"set_drink"> }> = {
  alcohol: { label: say("Alcohol"), fields: { drink: "alcohol", of_age: true, driving: false } },
  soft: {
    label: sayAs("a drink with no alcohol", "Soft"),
    fields: { drink: "soft", driving: false },
  },
  driving: { label: say("I’m driving"), fields: { drink: "none", driving: true } },
  none: { label: say("Not drinking"), fields: { drink: "none", driving: false } },
};

/** Asked once. With no answer, penalties are marks. */
export function DrinkQuestion() {
  const { view, me, send } = useParty();
  const { open } = useSheet();
  const unasked = useUnasked();
  const isUnasked = useGlasses()(me?.id ?? "").unasked;
  if (!isUnasked && unasked.length && view.phase === "lobby") {
    return (
      <section>
        <h2 class="label">{say("Ask what is in their glass")}</h2>
        <div class="chips">
          {unasked.map(({ id, name }) => (
            <button type="button" class="chip" onClick={() => open(<DrinkSheet id={id} />)}>
              {name}
            </button>
          ))}
        </div>
      </section>
    );
  }
  if (!me || !isUnasked) return null;
  const choose = (answer: string) =>
    answer === "alcohol"
      ? open(<DrinkSheet id={me.id} initial="alcohol" />)
      : send("set_drink", ANSWERS[answer].fields);
  return (
    <section class="banner drink-question">
      <p>
        <strong>{say("What’s in your glass?")}</strong>{" "}
        <small>{say("The game is the same either way.")}</small>
      </p>
      {Object.entries(ANSWERS).map(([answer, { label }]) => (
        <button type="button" class="chip" onClick={() => choose(answer)}>
          {label}
        </button>
      ))}
    </section>
  );
}
