import { classes } from "../../common/classes";
import { paragraph, say, sayAs, sayN } from "../../common/messages";
import type { Frame, Remark, Sitter, Table } from "../../common/types";
import { Button, Pill } from "../../components/buttons";
import { Cards } from "../../components/cards";
import { Icon } from "../../components/icon";
import { Avatar, hatFor } from "../../components/people";
import { GuideSheet, SoFarSheet } from "./guide";
import { AVATARS, addressOf } from "./place";
import { Result } from "./result";
import { useScene } from "./scene";
import { YourHand } from "./your-hand";

/** An explanation stays up for about a turn of the table. */
const NOTE_LASTS = 4;

// Translators: The heading of the Daily match. {hand} is "Hand 2 of 6".
const inTheDaily = (hand: string) => say("Daily · {hand}", { hand });

// Translators: Short for points, in a small space.
const inPoints = (points: number) => sayN(points, "{count} pt", "{count} pts");

export function PracticeTable({ table }: { table: Table }) {
  const { frame, lines, scene, problem, move, skip } = useScene(table);
  const [you] = frame.seats;
  const standing = scene?.result
    ? []
    : [
        sayN(you.points, "You: {count} point", "You: {count} points"),
        you.cards ? you.title : you.status,
      ];
  return (
    <main class="practice">
      <header>
        <a class="icon-button" href={addressOf()} aria-label={say("Back to the menu")}>
          <Icon name="chevron-left" />
        </a>
        {!scene?.result && <Avatar of={AVATARS[0]} hat={hatFor(you.place, AVATARS.length)} />}
        <h1>
          {table.slot === "daily" ? inTheDaily(frame.heading) : frame.heading}
          <small>{standing.filter(Boolean).join(" · ")}</small>
        </h1>
        <Pill opens={<GuideSheet table={table} />}>{say("Rules")}</Pill>
      </header>
      {scene?.result ? (
        <Result scene={scene} seats={frame.seats} problem={problem} onNext={() => move([])} />
      ) : (
        <>
          <ol class="rivals">
            {frame.rivals.map((seat) => (
              <Rival sitter={frame.seats[seat]} seat={seat} isUp={frame.turn === seat} />
            ))}
          </ol>
          {!scene?.ask?.ranks && <Pile frame={frame} />}
          <LatestCommentary lines={lines} />
          <YourHand
            frame={frame}
            ask={scene?.ask}
            hints={table.slot === "free"}
            problem={problem}
            onMove={move}
            onSkip={skip}
          />
        </>
      )}
    </main>
  );
}

function Rival({
  sitter: { name, title, cards, points, status, place },
  seat,
  isUp,
}: {
  sitter: Sitter;
  seat: number;
  isUp: boolean;
}) {
  return (
    <li class={classes("rival", isUp && "up", !cards && "done")} aria-current={isUp}>
      <Avatar of={AVATARS[seat]} hat={hatFor(place, AVATARS.length)} />
      <span>
        <strong>{name}</strong>
        <small>{inPoints(points)}</small>
      </span>
      {title && <small class="rival-title">{title}</small>}
      <span class="rival-cards">
        {cards ? sayN(cards, "{count} card", "{count} cards") : status}
      </span>
      {cards > 0 && status && <em>{status}</em>}
    </li>
  );
}

function Pile({ frame: { pile, banners, seats, rivals } }: { frame: Frame }) {
  return (
    <section class="pile" aria-label={say("The pile")}>
      <div class="pile-plays">
        {pile.map(([seat, cards]) => (
          <div class={`pile-play from-${rivals.indexOf(seat) + 1}`} key={`${seat} ${cards}`}>
            <Cards cards={cards} />
            <small>{seats[seat].name}</small>
          </div>
        ))}
        {!pile.length && <Cards cards={[]} />}
      </div>
      {banners.length > 0 && <p class="pile-banners">{banners.join(" · ")}</p>}
    </section>
  );
}

function LatestCommentary({ lines }: { lines: Remark[] }) {
  const latest = lines[lines.length - 1];
  const noted = lines
    .slice(-NOTE_LASTS)
    .reverse()
    .find(({ notes }) => notes);
  return (
    <>
      <Button class="commentary" opens={<SoFarSheet lines={lines} />}>
        <span class="unseen">{say("This hand so far:")}</span>
        {noted && (
          <span>
            {noted !== latest && (
              <span class="note">{sayAs("before a move that is not the latest", "Earlier:")} </span>
            )}
            {noted.text} <b>{paragraph(...(noted.notes ?? []))}</b>
          </span>
        )}
        {!noted && <span class="note">{lines[lines.length - 2]?.text}</span>}
        {noted !== latest && <span>{latest.text}</span>}
      </Button>
      <p class="unseen" aria-live="polite">
        {paragraph(latest.text, ...(latest.notes ?? []))}
      </p>
    </>
  );
}
