import { useState } from "preact/hooks";
import { say } from "../../common/messages";
import { Chip, GoldButton, LinkButton } from "../../components/buttons";
import { Avatar, Name } from "../../components/people";
import { Sheet, useSheet } from "../../components/sheet";
import { SteadyButton } from "../../components/steady-button";
import { useParty } from "../../transport/party";
import { labelForAnother, termsForOthers } from "./answer-words";
import { ANSWERS, type Answer, EVERY_ANSWER } from "./drink";
import { useUnasked } from "./owed";

/** Asks about the glass of every player with no phone who has yet to answer. */
export function GlassesSheet() {
  const { send } = useParty();
  const { close } = useSheet();
  const unasked = useUnasked();
  const [answers, setAnswers] = useState<Record<string, Answer>>({});
  const [isChecking, setChecking] = useState(false);
  const namesOf = (answer: Answer) =>
    unasked.filter(({ id }) => answers[id] === answer).map(({ name }) => name);
  const terms = EVERY_ANSWER.flatMap((answer) => termsForOthers(answer, namesOf(answer)) ?? []);
  function save() {
    for (const { id } of unasked)
      send("set_drink", { ...ANSWERS[answers[id] ?? "none"].fields, as: id });
    close();
  }
  const title = say("Sips or marks?");
  if (!unasked.length) return <Sheet title={title} note={say("Everyone has answered.")} />;
  if (isChecking && terms.length) {
    const confirm = (
      <SteadyButton key="confirm" class="gold" isNew onClick={save}>
        {say("Confirm")}
      </SteadyButton>
    );
    return (
      <Sheet title={title} action={confirm}>
        {terms.map((sentence) => (
          <p role="alert">{sentence}</p>
        ))}
        <LinkButton onClick={() => setChecking(false)}>{say("Change the answers")}</LinkButton>
      </Sheet>
    );
  }
  const action = (
    <GoldButton onClick={terms.length ? () => setChecking(true) : save}>{say("Save")}</GoldButton>
  );
  return (
    <Sheet
      title={title}
      note={say("Ask what is in each glass. Anyone with no answer takes marks.")}
      action={action}
    >
      {unasked.map((person) => (
        <div key={person.id} class="glass-row" role="group" aria-label={person.name}>
          <p>
            <Avatar of={person} /> <Name of={person} />
          </p>
          <div class="answers">
            {EVERY_ANSWER.map((answer) => (
              <Chip
                on={answers[person.id] === answer}
                onClick={() => setAnswers({ ...answers, [person.id]: answer })}
              >
                {labelForAnother(answer)}
              </Chip>
            ))}
          </div>
        </div>
      ))}
    </Sheet>
  );
}
