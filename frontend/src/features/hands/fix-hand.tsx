import { useRef, useState } from "preact/hooks";
import { say } from "../../common/messages";
import { Reorder } from "../../components/ordering";
import { useSendAndClose } from "../../components/sending";
import { Sheet } from "../../components/sheet";
import { useFetched } from "../../transport/fetched";
import { useParty } from "../../transport/party";
import type { PlayedHand, PlayedMatch } from "../../transport/types";
import { rankOutcomes, useDealtQuestion } from "./dealt-question";
import { FEWEST_PLAYERS, WhoPlayed } from "./who-played";

/** One page of hands, oldest first: the latest, or those before hand `before`. */
export function useHistory(before?: number): PlayedMatch[] | undefined {
  const { code, version } = useParty().view;
  return useFetched(`/ui/parties/${code}/history${before ? `?before=${before}` : ""}`, version);
}

export function FixLastHandSheet() {
  const [number] = useState(useParty().view.screen.last_hand);
  const found = useHistory()
    ?.flatMap(({ hands }) => hands)
    .find(({ hand }) => hand === number);
  // It stays the same hand, even if a missed one takes its number while the sheet is open.
  const played = useRef(found);
  played.current ??= found;
  return played.current ? <FixHandSheet played={played.current} /> : null;
}

export function FixHandSheet({ played }: { played: PlayedHand }) {
  const sendAndClose = useSendAndClose();
  const [moved, setMoved] = useState<string[] | null>(null);
  const order = moved ?? played.finishes.map(({ player }) => player);
  const { version, screen } = useParty().view;
  const [seen] = useState(version);
  const { question, ask } = useDealtQuestion();
  const fix = () => sendAndClose("correct_hand", { hand: played.hand, seen, order, any_players: true });
  const save = () => (played.hand === screen.last_hand && moved ? ask(rankOutcomes(), fix) : fix());
  return (
    <Sheet
      title={say("Fix hand {number}", { number: played.number })}
      tall
      note={say("The points are worked out again.")}
      action={
        question ?? (
          <button
            type="button"
            class="gold"
            disabled={order.length < FEWEST_PLAYERS}
            onClick={save}
          >
            {say("Save the order")}
          </button>
        )
      }
    >
      <WhoPlayed players={order} onChange={setMoved} />
      <Reorder order={order} onChange={setMoved} />
    </Sheet>
  );
}
