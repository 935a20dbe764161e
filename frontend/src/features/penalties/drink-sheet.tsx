import { useState } from "preact/hooks";
import { say, sayAs } from "../../common/messages";
import { GoldButton } from "../../components/buttons";
import { type Segment, Segments } from "../../components/segments";
import { Sheet, useSheet } from "../../components/sheet";
import { useParty } from "../../transport/party";
import { usePowers } from "../decrees/powers";
import { labelForAnother, OWN_TERMS, termsForOthers } from "./answer-words";
import { ANSWERS, type Answer, EVERY_ANSWER } from "./drink";
import { GlassesSheet } from "./glasses-sheet";
import { LimitNote } from "./limit-note";
import { useGlasses } from "./owed";

const LIMITS: Segment<number | null>[] = [
  [null, sayAs("no limit", "None")],
  ...[5, 10, 20, 40].map((limit): Segment<number> => [limit, limit]),
];

/**
 * Asks about one player's glass or, with no `id`, about those of all who have yet to answer.
 * @param props `confirming` is an answer that has been picked already, so no other is offered.
 */
export function DrinkSheet({ id, confirming }: { id?: string; confirming?: Answer }) {
  return id ? <OneGlass id={id} confirming={confirming} /> : <GlassesSheet />;
}

function OneGlass({ id, confirming }: { id: string; confirming?: Answer }) {
  const { me, person, send } = useParty();
  const { as } = usePowers();
  const { close } = useSheet();
  const old = useGlasses()(id);
  const [picked, setPicked] = useState(confirming);
  const [pickedLimit, setLimit] = useState<number | null | undefined>(undefined);
  const answer = picked ?? (old.driving ? "driving" : (old.drink ?? "none"));
  const limit = pickedLimit === undefined ? (old.limit ?? null) : pickedLimit;
  const [own, { name }] = [id === me?.id, person(id)];
  const title = own ? say("Your glass") : say("{name}’s glass", { name });
  if (old.driving && !own) {
    return (
      <Sheet
        title={title}
        note={say("{name} is driving, and nobody else can change that.", { name })}
      />
    );
  }
  function save() {
    send("set_drink", { ...ANSWERS[answer].fields, limit: pickedLimit, ...as(id) });
    close();
  }
  const terms = own ? OWN_TERMS[answer] : termsForOthers(answer, [name]);
  const action = (
    <>
      {terms && <p role="alert">{terms}</p>}
      <GoldButton onClick={save}>{terms ? say("Confirm") : say("Save")}</GoldButton>
    </>
  );
  const options = EVERY_ANSWER.map(
    (each): Segment<Answer> => [each, own ? ANSWERS[each].label : labelForAnother(each)],
  );
  return (
    <Sheet
      title={confirming ? ANSWERS[confirming].label : title}
      action={action}
      note={
        confirming !== "alcohol" &&
        say("Without a drink, a penalty is a mark, and marks cost nothing.")
      }
    >
      {!confirming && (
        <Segments label={say("Tonight")} options={options} value={answer} onChange={setPicked} />
      )}
      {["alcohol", "soft"].includes(answer) && (
        <Segments
          label={say("A limit on sips for the night")}
          options={LIMITS}
          value={limit}
          onChange={setLimit}
        />
      )}
      <LimitNote player={id} />
    </Sheet>
  );
}
