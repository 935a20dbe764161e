import { useState } from "preact/hooks";
import { say } from "../../common/messages";
import { GoldButton } from "../../components/buttons";
import { Cards } from "../../components/cards";
import { Keypad } from "../../components/keypad";
import { useSendAndClose } from "../../components/sending";
import { Sheet } from "../../components/sheet";
import { useParty } from "../../transport/party";

export function TradeCardsSheet() {
  const { view, you } = useParty();
  const sendAndClose = useSendAndClose();
  const [cards, setCards] = useState<string[]>([]);
  const save = () => you.player && sendAndClose("finish_trade", { player: you.player, cards });
  return (
    <Sheet
      title={say("Note the cards")}
      note={say("They stay sealed until the hand ends, then show under Scores.")}
      action={<GoldButton onClick={save}>{say("Trade done")}</GoldButton>}
    >
      <div aria-live="polite">
        <Cards cards={cards} />
      </div>
      <Keypad
        settings={view.settings}
        ranks={view.screen.asks.ranks}
        onCard={(card: string) => setCards([...cards, card])}
        onDelete={() => setCards(cards.slice(0, -1))}
      />
    </Sheet>
  );
}
