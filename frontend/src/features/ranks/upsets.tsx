// The calls that change someone's place.

import { useState } from "preact/hooks";
import { paragraph, say, sayAs } from "../../common/messages";
import { dealtTo } from "../../components/people";
import { Segments } from "../../components/segments";
import { serverNow } from "../../transport/clock";
import { useParty } from "../../transport/party";
import { CallOnSomeone } from "../hands/call-buttons";

/** Until the next hand shows play, a foul may be of the hand just ended or of the next. */
export function FoulCall() {
  const { view, people, person, can } = useParty();
  const lastHand = can("late_foul") ? view.screen.last_hand : null;
  const tooSoon = !can("play") || serverNow() < view.screen.play_from;
  // It is fixed when the sheet opens, so that it stays the hand that the table is arguing about.
  const [hand, setHand] = useState(lastHand && tooSoon ? lastHand : view.hand);
  if (!lastHand && !can("play")) return null;
  const late = hand !== view.hand || !can("play");
  const lastCard = view.settings.last_card_call && say("A missed last-card call is a foul.");
  const able = late
    ? people.filter(({ finish }) => finish)
    : dealtTo(view)
        .map(person)
        .filter(({ exit }) => !exit || exit === "out");
  return (
    <CallOnSomeone
      title={say("Who fouled?")}
      note={
        late
          ? say("They drop to the bottom of the hand just ended.")
          : paragraph(lastCard, say("They drop to the bottom."))
      }
      people={able}
      command={(player) => ["foul", { player, hand }]}
    >
      {lastHand && can("play") && (
        <Segments
          label={sayAs("in which hand", "In")}
          options={[
            [lastHand, sayAs("the hand that has just ended", "Last hand")],
            [view.hand, say("This hand")],
          ]}
          value={hand}
          onChange={setHand}
        />
      )}
    </CallOnSomeone>
  );
}

export function RankCalls() {
  const { view, people, can } = useParty();
  const ranked = people.filter(({ place }) => place);
  return (
    <>
      {can("swap") && (
        <CallOnSomeone
          title={say("Who touched the cards?")}
          note={say("They exchange rank, seat and cards with last place.")}
          people={ranked.filter(({ id, exit }) => !exit && id !== view.screen.last_place)}
          command={(player) => ["swap_ranks", { player }]}
        />
      )}
      {can("jesters") && (
        <CallOnSomeone
          title={say("Who showed both jesters?")}
          note={say("There are no trades this hand. If it is last place, all ranks are reversed.")}
          people={ranked.filter(({ status }) => status === "in")}
          command={(player) => ["show_jesters", { player }]}
        />
      )}
    </>
  );
}
