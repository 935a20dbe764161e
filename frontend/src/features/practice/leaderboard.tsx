import { classes } from "../../common/classes";
import { say, sayN } from "../../common/messages";
import type * as shapes from "../../common/types";
import { Name } from "../../components/people";
import { dayInWords } from "./daily-clock";

export function Leaderboard({ board: { day, scores, players } }: { board: shapes.Leaderboard }) {
  // Translators: "It" is the Daily match.
  if (!players) return <p class="note">{say("Nobody has finished it yet.")}</p>;
  return (
    <section>
      <h3 class="label">
        {sayN(
          players,
          "Leaderboard · {day} · {count} player",
          "Leaderboard · {day} · {count} players",
          { day: dayInWords(day) },
        )}
      </h3>
      <ol class="rows standings leaderboard">
        {scores.map((score) => (
          <li class={classes("row", score.is_yours && "mine")}>
            <span class="position">{score.position}</span>
            <span class="row-text">
              <Name of={score} />
              {score.is_yours && <small>{say("Your first attempt")}</small>}
            </span>
            <strong class="score">{score.points}</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}
