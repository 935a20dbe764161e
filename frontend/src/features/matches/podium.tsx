import { ordinal } from "../../common/messages";
import type { Recap, Standing, Unit } from "../../common/types";
import { scoreIn } from "../../common/words";
import { Avatar, hatFor, Name } from "../../components/people";
import { useParty } from "../../transport/party";

const CONFETTI = Array.from({ length: 24 }, (_, piece) => piece);

export function Podium({ recap: { heading, standings, unit, tiebreak } }: { recap: Recap }) {
  const steps = [1, 2, 3]
    .map((position) => standings.filter((each) => each.position === position))
    .filter((step) => step.length);
  const last = Math.max(...standings.map(({ position }) => position));
  return (
    <section class="podium">
      <div class="confetti" aria-hidden="true">
        {CONFETTI.map((piece) => (
          <i
            class={`colour-${piece % 10}`}
            style={{ "--piece": piece, "--delay": (piece * 7) % 11 }}
          />
        ))}
      </div>
      <h2>{heading}</h2>
      <ol class="steps">
        {steps.map((step) => (
          <Step sharing={step} unit={unit} last={last} />
        ))}
      </ol>
      {tiebreak && <p class="note">{tiebreak}</p>}
    </section>
  );
}

function Step({ sharing, unit, last }: { sharing: Standing[]; unit: Unit; last: number }) {
  const { person } = useParty();
  const people = sharing.map(({ player }) => person(player));
  const [{ position, score }] = sharing;
  return (
    <li class={`step step-${position} ${people.length > 1 ? "shared" : ""}`}>
      <div class="step-people">
        {people.map((person) => (
          <div>
            <Avatar of={person} hat={hatFor(position, last)} />
            <Name of={person} />
          </div>
        ))}
      </div>
      <div class="step-block">
        <strong>{ordinal(position)}</strong> <span>{scoreIn(score, unit)}</span>
      </div>
    </li>
  );
}
