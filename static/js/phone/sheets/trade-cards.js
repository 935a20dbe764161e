import { useState } from "../../../vendor/hooks.js";
import { html } from "../../html.js";
import { useParty } from "../../party.js";
import { Card, Keypad } from "../../ui/cards.js";
import { Sheet } from "../../ui/sheet.js";
import { useSendAndClose } from "./sending.js";

export function TradeCardsSheet() {
  const { view, you } = useParty();
  const { settings } = view;
  const sendAndClose = useSendAndClose();
  const [cards, setCards] = useState(/** @type {string[]} */ ([]));
  const pyramid = settings.deck === "pyramid";
  const save = () => sendAndClose("finish_trade", { player: you.player, cards });
  return html`
    <${Sheet} title="Note the cards" note="They stay sealed until the hand ends, then show under Scores."
      action=${html`<button class="gold" onClick=${save}>Trade done</button>`}>
      <div class="hand-of-cards" aria-live="polite">
        ${cards.map((card) => html`<${Card} card=${card} />`)}
        ${!cards.length && html`<span class="card blank" />`}
      </div>
      <${Keypad} pyramid=${pyramid} suits=${!pyramid} jokers=${pyramid || settings.jokers > 0}
        onCard=${(/** @type {string} */ card) => setCards([...cards, card])}
        onDelete=${() => setCards(cards.slice(0, -1))} />
    <//>`;
}
