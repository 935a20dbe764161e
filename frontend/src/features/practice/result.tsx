import { useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../../common/classes";
import { say } from "../../common/messages";
import type { Scene, Sitter } from "../../common/types";
import { signed } from "../../common/words";
import { Avatar, hatFor } from "../../components/people";
import { Problem } from "../../components/problem";
import { SteadyButton } from "../../components/steady-button";
import { Leaderboard } from "./leaderboard";
import { AVATARS, addressOf } from "./place";

const inTheLastHand = (gained: number) =>
  // Translators: {points} is what a player scored, such as "+3".
  say("{points} in the last hand", { points: signed(gained) });

export function Result({
  scene: { result, leaderboard },
  seats,
  problem,
  onNext,
}: {
  scene: Scene;
  seats: Sitter[];
  problem: string;
  onNext: () => void;
}) {
  // A thumb may be on its way to Skip, which had this spot.
  const [meaning, setMeaning] = useState("skip");
  useLayoutEffect(() => setMeaning("next"), []);
  if (!result) return null;
  const { heading, finishes, note, is_final } = result;
  const won = finishes.some(({ seat, position }) => seat === 0 && position === 1);
  const last = Math.max(...finishes.map(({ position }) => position));
  return (
    <section class="stack result">
      <header class="welcome-head">
        {won && <Avatar of={AVATARS[0]} hat="crown" />}
        <h2 class="title" role="status">
          {heading}
        </h2>
      </header>
      <ol class="rows standings">
        {finishes.map(({ seat, position, title, gained, points }) => (
          <li class={classes("row", seat === 0 && "mine")}>
            <span class="position">{position}</span>
            <Avatar of={AVATARS[seat]} hat={hatFor(position, last)} />
            <span class="row-text">
              <b>{seats[seat].name}</b>
              <small>{is_final ? inTheLastHand(gained) : `${title} · ${signed(gained)}`}</small>
            </span>
            <strong class="score">{points}</strong>
          </li>
        ))}
      </ol>
      {note && <p class="note">{note}</p>}
      {leaderboard && <Leaderboard board={leaderboard} />}
      <Problem text={problem} />
      {is_final ? (
        <a class="gold" href={addressOf()}>
          {say("Back to the menu")}
        </a>
      ) : (
        <SteadyButton class="gold" meaning={meaning} onClick={onNext}>
          {say("Next hand")}
        </SteadyButton>
      )}
    </section>
  );
}
