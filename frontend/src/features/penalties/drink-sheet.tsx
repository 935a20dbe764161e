import { useState } from "preact/hooks";
import { say, sayAs } from "../../common/messages";
import { type Segment, Segments } from "../../components/segments";
import { Sheet, useSheet } from "../../components/sheet";
import { useParty } from "../../transport/party";
import { usePowers } from "../decrees/powers";
import { ANSWERS } from "./drink";
import { LimitNote } from "./limit-note";
import { useGlasses } from "./owed";

const LIMITS: Segment<number | null>[] = [
  [null, sayAs("no limit", "None")],
  ...[5, 10, 20, 40].map((limit): Segment<number> => [limit, limit]),
];

export function DrinkSheet({ id, initial }: { id: string; initial?: string }) {
  const { me, person, send } = useParty();
  const { as } = usePowers();
  const { close } = useSheet();
  const old = useGlasses()(id);
  const [picked, setPicked] = useState(initial);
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
  const word = own
    ? say("I am of legal drinking age, and I am not driving.")
    : say("{name} has told me that they are of legal drinking age, and not driving.", { name });
  const action = (
    <>
      {answer === "alcohol" && <p>{word}</p>}
      <button type="button" class="gold" onClick={save}>
        {answer === "alcohol" ? say("Confirm") : say("Save")}
      </button>
    </>
  );
  const options: Segment<string>[] = Object.entries(ANSWERS).map(([key, { label }]) => [
    key,
    // Translators: This player is driving tonight.
    key === "driving" && !own ? say("Driving") : label,
  ]);
  return (
    <Sheet
      title={title}
      action={action}
      note={say("Without a drink, a penalty is a mark, and marks cost nothing.")}
    >
      <Segments label={say("Tonight")} options={options} value={answer} onChange={setPicked} />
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
