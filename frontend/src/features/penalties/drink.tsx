import { say, sayAs } from "../../common/messages";
import type { Fields } from "../../common/types";
import { Chip } from "../../components/buttons";
import { DrinkSheet } from "../../components/lazy-sheets";
import { useSheet } from "../../components/sheet";
import { SteadyButton } from "../../components/steady-button";
import { useParty } from "../../transport/party";
import { useGlasses, useUnasked } from "./owed";

export type Answer = "alcohol" | "soft" | "driving" | "none";

export const ANSWERS: Record<Answer, { label: string; fields: Fields<"set_drink"> }> = {
  alcohol: { label: say("Alcohol"), fields: { drink: "alcohol", of_age: true, driving: false } },
  soft: {
    label: sayAs("a drink with no alcohol", "Soft"),
    fields: { drink: "soft", driving: false },
  },
  driving: { label: say("I’m driving"), fields: { drink: "none", driving: true } },
  none: { label: say("Not drinking"), fields: { drink: "none", driving: false } },
};

export const EVERY_ANSWER = Object.keys(ANSWERS) as Answer[];

/** Asks about this phone's own glass and then, on a host's, about those of players with no phone. */
export function DrinkQuestion() {
  const { me, send } = useParty();
  const { open } = useSheet();
  const isUnasked = useGlasses()(me?.id ?? "").unasked;
  if (!me || !isUnasked) return <AskTheTable class="pill solid ask-the-table" />;
  const choose = (answer: Answer) =>
    answer === "alcohol" || answer === "driving"
      ? open(<DrinkSheet id={me.id} confirming={answer} />)
      : send("set_drink", ANSWERS[answer].fields);
  return (
    <section class="drink-question">
      <p>
        <strong>{say("What’s in your glass?")}</strong>{" "}
        <small>{say("The game is the same either way.")}</small>
      </p>
      <div class="answers">
        {EVERY_ANSWER.map((answer) => (
          <Chip onClick={() => choose(answer)}>{ANSWERS[answer].label}</Chip>
        ))}
      </div>
    </section>
  );
}

/** Opens the sheet of glasses, for as long as a player with no phone has not been asked. */
export function AskTheTable({ class: name }: { class: string }) {
  const unasked = useUnasked();
  if (!unasked.length) return null;
  return (
    <SteadyButton class={name} isNew opens={<DrinkSheet />}>
      {unasked.length > 1
        ? say("Sips or marks?")
        : say("Sips or marks for {name}?", { name: unasked[0].name })}
    </SteadyButton>
  );
}
