// The app does not see the deal. An action whose result depends on it asks, once in a hand.

import { useState } from "preact/hooks";
import { say } from "../../common/messages";
import { Option } from "../../components/options";
import { serverNow } from "../../transport/clock";
import { useParty } from "../../transport/party";

/** What an action leads to if the cards are not dealt yet, and if they are. */
export type Outcomes = [before: string, after: string];

/** Returns a function that says whether the cards may be dealt without the app knowing. */
export function useMayBeDealt() {
  // Not the party's own `can`, since a newcomer is asked before they have a seat.
  const { can, gathering_until } = useParty().view.screen;
  return () => can.includes("ask_if_dealt") && serverNow() >= (gathering_until ?? 0);
}

export function DealtAnswers({
  outcomes: [before, after],
  onAnswer,
}: {
  outcomes: Outcomes;
  onAnswer: (dealt: boolean) => void;
}) {
  return (
    <div class="rows">
      <Option title={say("Not yet")} note={before} onClick={() => onAnswer(false)} />
      <Option title={say("Yes, they are dealt")} note={after} onClick={() => onAnswer(true)} />
    </div>
  );
}

/**
 * Asks from inside a sheet, which shows `question` in place of its button while there is one.
 * `ask` then acts, after a yes has started the hand. It acts at once if there is nothing to ask.
 */
export function useDealtQuestion() {
  const { view, send } = useParty();
  const mayBeDealt = useMayBeDealt();
  const [asking, setAsking] = useState<{ outcomes: Outcomes; act: () => void } | null>(null);
  function answer(dealt: boolean) {
    if (dealt) send("start_hand");
    setAsking(null);
    asking?.act();
  }
  return {
    question: asking && (
      <section class="dealt-question" aria-live="polite">
        <h3>{say("Are the cards dealt?")}</h3>
        <DealtAnswers outcomes={asking.outcomes} onAnswer={answer} />
      </section>
    ),
    ask(outcomes: Outcomes, act: () => void) {
      if (mayBeDealt()) return setAsking({ outcomes, act });
      // A noted trade shows that the cards are out, but does not fix the lead or the rules.
      if (view.phase === "trading") send("start_hand");
      act();
    },
  };
}

export const ruleOutcomes = (): Outcomes => [
  say("The change counts in this hand."),
  say("The change counts from the next hand."),
];

export const rankOutcomes = (): Outcomes => [
  say("The deal and the trades go by the new ranks."),
  say("The titles change, and this hand is played as dealt."),
];
