import { useLayoutEffect, useState } from "preact/hooks";
import { say } from "../../common/messages";
import { forget, recall, remember } from "../../common/storage";
import { withoutKeys } from "../../common/words";
import { Problem } from "../../components/problem";
import { type Segment, Segments } from "../../components/segments";
import { Sheet, useSheet } from "../../components/sheet";
import { SteadyButton } from "../../components/steady-button";
import { useParty } from "../../transport/party";
import type { DeckCard, Fields } from "../../transport/types";
import { ruleOutcomes, useDealtQuestion } from "../hands/dealt-question";
import { usePowers } from "./powers";

type Draft = Fields<"decree">;

const COSTS: Segment<number>[] = [1, 2, 3].map((cost) => [cost, String(cost)]);

function firstDraft(card: DeckCard | undefined, typed: string): Draft {
  if (!card?.name) return { text: card?.text ?? typed, cost: 1 };
  return card.switch ? { switch: card.switch } : { card: card.key, cost: 1, names: "office" };
}

/** A decree about to be made: a ready-made card, or words of the table's or the ruler's own. */
export function DraftSheet({
  card,
  onRedraw,
  onBack,
}: {
  card?: DeckCard;
  onRedraw?: () => void;
  onBack: () => void;
}) {
  const { view, person, post } = useParty();
  const { power, holders, ruler, repealable, as } = usePowers();
  const { close } = useSheet();
  const [author] = useState(ruler ?? "");
  const { question, ask } = useDealtQuestion();
  // A hand's end can make the same player the dealer, whose decrees bind only during deals.
  const [office, setOffice] = useState(holders.with_dealer);
  const hasOtherPower = ruler === author && holders.with_dealer !== office;
  // Words that were typed outlast a sheet that is closed by mistake.
  const key = `decree:${view.code}`;
  const [fields, setFields] = useState(() => firstDraft(card, recall(key, "")));
  useLayoutEffect(() => void (card || remember(key, fields.text)), [fields.text]);
  const [problem, setProblem] = useState("");
  const choice = (field: keyof Draft, label: string, options: Segment<unknown>[]) => (
    <Segments
      label={label}
      options={options}
      value={fields[field]}
      onChange={(value: unknown) => setFields({ ...fields, [field]: value })}
    />
  );
  async function decree() {
    const reply = await post("decree", { ...fields, ...as(author) });
    if (!reply.ok) return setProblem(withoutKeys(reply.error));
    if (!card) forget(key);
    close();
  }
  const naming: Segment<string>[] = [
    // Translators: Whom a decree is about. {office} is the top title, such as "President".
    ["office", say("The {office}, whoever it is", { office: power.office })],
    ["person", say("{name}, for good", { name: person(author).name })],
  ];
  const others: Segment<string>[] = view.seating
    .filter((id) => id !== author)
    .map((id) => [id, person(id).name]);
  const inForce: Segment<string>[] = repealable.map(({ id, name }) => [id, name]);
  const action = hasOtherPower ? (
    <>
      <p role="alert">
        {holders.with_dealer
          ? say("The hand has ended. This would now be a dealer’s rule, which binds only in deals.")
          : say("The deal is over. This would now be a rule for the whole game.")}
      </p>
      <SteadyButton class="pill" isNew onClick={() => setOffice(holders.with_dealer)}>
        {say("OK")}
      </SteadyButton>
    </>
  ) : (
    (question ?? (
      <>
        <Problem text={problem} />
        <button
          type="button"
          class="gold"
          onClick={card?.switch ? () => ask(ruleOutcomes(), decree) : decree}
        >
          {say("So be it")}
        </button>
      </>
    ))
  );
  return (
    <Sheet title={say("Your decree")} action={action}>
      {card?.name ? (
        <article class="decree-card">
          <h3>{card.name}</h3>
          <p>{(fields.names === "person" && card.about_me) || card.text}</p>
        </article>
      ) : (
        <textarea
          class="decree-card"
          rows={card ? 5 : 3}
          dir="auto"
          aria-label={say("Your rule")}
          placeholder={say("From now on…")}
          value={fields.text ?? ""}
          onInput={(event: { currentTarget: HTMLTextAreaElement }) =>
            setFields({ ...fields, text: event.currentTarget.value })
          }
        />
      )}
      {/* Translators: A label over a choice of people. "It" is a decree. */}
      {card?.about_me && choice("names", say("It is about"), naming)}
      {!card?.name &&
        choice("names", say("It is about"), [[undefined, say("Nobody in particular")], ...naming])}
      {card?.appoints && choice("player", say("Appoint"), others)}
      {(!card || card.costs) && choice("cost", say("Penalties for breaking it"), COSTS)}
      {inForce.length > 0 &&
        choice(
          "replaces",
          say("It replaces"),
          power.must_replace ? inForce : [[undefined, say("Nothing")], ...inForce],
        )}
      <button type="button" class="link" onClick={onRedraw ?? onBack}>
        {/* Translators: Draw another decree card. */}
        {onRedraw ? say("Draw another") : say("Back to the deck")}
      </button>
    </Sheet>
  );
}
