import { useState } from "../../../vendor/hooks.js";
import { html } from "../../html.js";
import { useParty } from "../../party.js";
import { Cards, Keypad } from "../../ui/cards.js";
import { Sheet } from "../../ui/sheet.js";
import { useSendAndClose } from "./sending.js";

export function TradeCardsSheet() {
  const { view, you } = useParty();
  const sendAndClose = useSendAndClose();
  const [cards, setCards] = useState(/** @type {string[]} */ ([]));
  const save = () => sendAndClose("finish_trade", { player: you.player, cards });
  return html`
    <${Sheet} title="Note the cards" note="They stay sealed until the hand ends, then show under Scores."
      action=${html`<button class="gold" onClick=${save}>Trade done</button>`}>
      <div aria-live="polite"><${Cards} cards=${cards} /></div>
      <${Keypad} settings=${view.settings}
        onCard=${(/** @type {string} */ card) => setCards([...cards, card])}
        onDelete=${() => setCards(cards.slice(0, -1))} />
    <//>`;
}
