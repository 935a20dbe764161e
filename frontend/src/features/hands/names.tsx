import { boot } from "../../common/boot";
import { classes } from "../../common/classes";
import { figure, ordinal, say } from "../../common/messages";
import type { Person } from "../../common/types";
import { MISHAPS, scoreIn } from "../../common/words";
import {
  Avatar,
  dealtTo,
  hatOf,
  PersonPicker,
  ShrinkingName,
  Tiles,
} from "../../components/people";
import { SteadyButton } from "../../components/steady-button";
import { useParty } from "../../transport/party";
import { useMode } from "../access/mode";
import { Movement, Wins } from "../ranks/movement";
import { useComingOrGoing } from "../roster/dealt-yet";
import { useGoingOut } from "./going-out";

/**
 * Everyone in the hand. They keep their positions until it ends.
 * @param props `climbed` says how many places each has risen since the last hand.
 */
export function Names({ climbed = {} }: { climbed?: Record<string, number> }) {
  const { view, person, can, mayRecord } = useParty();
  const { keepsScore } = useMode();
  const people = dealtTo(view).map(person);
  const inLobby = view.phase === "lobby";
  if (!people.length) return null;
  return (
    <section class={classes("names", !inLobby && "in-play", keepsScore && "big")}>
      <h2 class={inLobby ? "label" : "unseen"}>
        {!inLobby && can("play") && mayRecord() ? say("Tap whoever goes out") : say("At the table")}
      </h2>
      <Tiles people={people}>
        {people.map((each) => (
          <NameTile key={each.id} person={each} climbed={climbed[each.id] ?? 0} />
        ))}
      </Tiles>
    </section>
  );
}

/** Those from the crew's last night who have yet to turn up. */
export function Awaited() {
  const { people, mayRecord } = useParty();
  const comeOrGo = useComingOrGoing();
  const awaited = people.filter((person) => person.awaited);
  if (!awaited.length || !mayRecord()) return null;
  return (
    <section class="awaited">
      <h2 class="label">{say("Not here yet · tap whoever is")}</h2>
      <PersonPicker
        people={awaited}
        onPick={({ id, name }: Person) => comeOrGo.send(name, "sit_in", { player: id })}
      />
    </section>
  );
}

/** The total, the move and the badge lie in the corners and take no room, so no tile ever moves. */
function NameTile({ person, climbed }: { person: Person; climbed: number }) {
  const { view, me } = useParty();
  const { id, exit, title } = person;
  const { tappable, sending, place, meaning, tap } = useGoingOut(person);
  const mine = id === me?.id;
  return (
    <SteadyButton
      class={classes("tile", exit && `exit-${exit}`, sending && "sending", mine && "mine")}
      meaning={meaning}
      // The names may have come up under a thumb that was on something else.
      isNew={view.version > boot.view.version}
      disabled={!tappable}
      onClick={tap}
    >
      <Avatar of={person} hat={hatOf(person, view)} />
      <ShrinkingName of={person} />
      <small>{title ?? (mine && say("You"))}</small>
      {view.screen.last_hand && <Total score={person.score} />}
      {exit && exit !== "out" ? (
        <b class="badge">{MISHAPS[exit]}</b>
      ) : place > 0 ? (
        <PlaceBadge place={place} waiting={sending} />
      ) : (
        <Movement places={climbed} />
      )}
    </SteadyButton>
  );
}

function Total({ score }: { score: number }) {
  const { unit } = useParty().view.screen;
  if (unit === "wins") return score > 0 ? <Wins count={score} /> : null;
  return (
    <b class="total" role="img" aria-label={scoreIn(score, unit)} dir="ltr">
      {figure(score)}
    </b>
  );
}

function PlaceBadge({ place, waiting }: { place: number; waiting: boolean }) {
  const values = { place: ordinal(place) };
  const label = waiting ? say("Out {place}, once it is sent", values) : say("Out {place}", values);
  return (
    <b class={classes("badge", waiting ? "waiting" : "medal")} role="img" aria-label={label}>
      {values.place}
      {waiting && "…"}
    </b>
  );
}
