// What this device knows of the glasses and penalties of the players whom it answers for.

import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../common/storage";
import type { Glass, OwnPenalty } from "../../common/types";
import { useParty } from "../../transport/party";

/** Returns a player's glass. It is empty for anyone whom this device does not answer for. */
export function useGlasses(): (player: string) => Glass {
  const { glasses } = useParty().you;
  return (player) => glasses?.[player] ?? {};
}

/** The players with no phone who are in, and whom a host has yet to ask about their glass. */
export function useUnasked() {
  const { people, waiting, mayAct } = useParty();
  const glassOf = useGlasses();
  const answering = waiting.map((tap) => tap.type === "set_drink" && tap.as);
  return people.filter(
    ({ id, phone, status }) =>
      mayAct && glassOf(id).unasked && !phone && status === "in" && !answering.includes(id),
  );
}

const redraws = new Set<(done: number[]) => void>();

/** The ids of the penalties that were marked as done. Every component that shows them keeps in step. */
function useDone(): [number[], (done: number[]) => void] {
  const key = `done:${useParty().view.code}`;
  const [, redraw] = useState<number[]>([]);
  useEffect(() => {
    redraws.add(redraw);
    return () => redraws.delete(redraw);
  }, []);
  function setDone(done: number[]) {
    remember(key, done);
    for (const each of redraws) each(done);
  }
  return [recall(key, []), setDone];
}

/**
 * The penalties that have not been marked as done on this device, oldest first. `finish` marks
 * some. One whose decline is waiting for the Wi-Fi is left out already.
 */
export function useOwed(): { owed: OwnPenalty[]; finish: (lines: OwnPenalty[]) => void } {
  const { you, waiting } = useParty();
  const [done, setDone] = useDone();
  const declining = waiting.map((tap) => tap.type === "decline" && tap.penalty);
  const all = Object.values(you.glasses ?? {}).flatMap(({ owed }) => owed ?? []);
  return {
    owed: all
      .filter(({ id }) => !done.includes(id) && !declining.includes(id))
      .sort((a, b) => a.id - b.id),
    finish: (lines) =>
      setDone(all.filter((each) => done.includes(each.id) || lines.includes(each)).map(idOf)),
  };
}

export const idOf = ({ id }: OwnPenalty) => id;

/** Groups penalties by their player, in the order in which the players first appear. */
export function byPlayer(lines: OwnPenalty[]): [string, OwnPenalty[]][] {
  const players = [...new Set(lines.map(({ player }) => player))];
  return players.map((id) => [id, lines.filter(({ player }) => player === id)]);
}
