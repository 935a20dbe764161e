// The calls that give penalties.

import { useState } from "preact/hooks";
import { say } from "../../common/messages";
import type { Penalise } from "../../common/types";
import { dealtTo } from "../../components/people";
import { Segments } from "../../components/segments";
import { useCall } from "../../components/sending";
import { useParty } from "../../transport/party";
import { useOwner } from "../access/mode";
import { usePowers } from "../decrees/powers";
import { type Call, CallOnSomeone } from "../hands/call-buttons";

/** Those that name nobody, or only this phone's owner. */
export function usePenaltyCalls(): Call[] {
  const { view, person, can } = useParty();
  const [call, owner] = [useCall(), useOwner()];
  const playing = owner && dealtTo(view).includes(owner.id) && !owner.exit;
  const mine = (reason: Penalise["reason"]) => () =>
    owner && call("penalise", { player: owner.id, reason });
  return [
    // Translators: Shouted when four of a rank show. Everyone takes a penalty.
    [say("Social!"), can("social"), () => call("social")],
    [
      // Translators: An old pile of cards that was not cleared away, and so shows four of a rank.
      say("Dead pile"),
      can("social") && view.screen.last_place,
      () => call("social", { dead_pile: true }),
      say("{name} pays", { name: person(view.screen.last_place ?? "").name }),
    ],
    [say("I passed"), can("pass") && playing, mine("pass")],
    [say("I was skipped"), can("skip") && playing, mine("skip")],
  ];
}

/** @param props `by` holds the fields that say whose call it is. `among` is everyone by default. */
function Penalty({
  reason,
  title,
  exempt,
  by,
  among,
}: {
  reason: Penalise["reason"];
  title: string;
  exempt?: string | null;
  by?: { as?: string };
  among?: string[];
}) {
  const { view, person } = useParty();
  return (
    <CallOnSomeone
      title={title}
      people={(among ?? view.seating).filter((id) => id !== exempt).map(person)}
      command={(player) => ["penalise", { player, reason, ...by }]}
    />
  );
}

/** A scorekeeper records everyone's passes and skips, and a host those of players with no phone. */
export function TurnCalls() {
  const { view, can } = useParty();
  const { speaksFor } = usePowers();
  const owner = useOwner();
  const among = view.seating.filter((id) => !owner || (id !== owner.id && speaksFor(id)));
  if (!among.length) return null;
  return (
    <>
      {can("pass") && <Penalty reason="pass" title={say("Who passed?")} among={among} />}
      {can("skip") && <Penalty reason="skip" title={say("Who was skipped?")} among={among} />}
    </>
  );
}

export function TouchCalls() {
  const { view, can } = useParty();
  const { enforcer, as } = usePowers();
  const exempt = view.screen.last_place;
  return (
    <>
      {can("touch") && (
        <Penalty reason="touch" title={say("Who touched the cards?")} exempt={exempt} />
      )}
      {can("settle_touch") && enforcer && (
        <Penalty
          reason="touch"
          title={say("Settle a touch for a penalty")}
          exempt={exempt}
          by={as(enforcer)}
        />
      )}
      {can("early_touch") && (
        // Translators: Someone picked up their cards before the deal was over.
        <Penalty reason="early_touch" title={say("Who picked up early?")} exempt={view.dealer} />
      )}
    </>
  );
}

export function HandOut() {
  const { view, me, person } = useParty();
  const { holders, givers, as } = usePowers();
  const [picked, setPicked] = useState("");
  const [count, setCount] = useState(1);
  const giver = givers.includes(picked) ? picked : givers[0];
  if (!giver) return null;
  const targets = view.seating
    .map(person)
    .filter(({ id, place }) => id !== giver && (place ?? 0) >= holders.reach[giver]);
  return (
    <CallOnSomeone
      title={say("Hand out penalties")}
      people={targets}
      command={(player) => ["give", { player, count, ...as(giver) }]}
    >
      <Segments
        label={say("How many")}
        options={[1, 2, 3].map((each) => [each, each])}
        value={count}
        onChange={setCount}
      />
      {givers.some((id) => id !== me?.id) && (
        <select
          aria-label={say("Who hands out")}
          value={giver}
          onChange={({ currentTarget }) => setPicked(currentTarget.value)}
        >
          {givers.map((id) => (
            // Translators: Of penalties that are handed out.
            <option value={id}>{say("From {name}", { name: person(id).name })}</option>
          ))}
        </select>
      )}
    </CallOnSomeone>
  );
}
