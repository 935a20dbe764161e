import { markup, say, series } from "../../common/messages";
import { Name } from "../../components/people";
import { useParty } from "../../transport/party";
import { useOwner } from "../access/mode";
import { useGlasses } from "./owed";

/** Says that a player may be given no more sips, if that is so. */
export function LimitNote({ player }: { player: string }) {
  const { person } = useParty();
  const own = player === useOwner()?.id;
  const { reached } = useGlasses()(player);
  if (!reached) return null;
  const name = <Name of={person(player)} />;
  const sentences = {
    night: own
      ? say("You have reached your limit.")
      : markup("{name} has reached their limit.", { name }),
    term: own
      ? say("No more sips this hand.")
      : markup("No more sips for {name} this hand.", { name }),
  };
  return <p class="limit-note">{sentences[reached]}</p>;
}

/** Says the same of several players at once, in one sentence if it is true of more than one. */
export function LimitNotes({ players }: { players: string[] }) {
  const { person } = useParty();
  const glassOf = useGlasses();
  const limited = players.filter((id) => glassOf(id).reached);
  if (limited.length < 2) return <LimitNote player={limited[0]} />;
  const names = series(limited.map((id) => person(id).name));
  return <p class="limit-note">{say("No more sips for now: {names}.", { names })}</p>;
}
