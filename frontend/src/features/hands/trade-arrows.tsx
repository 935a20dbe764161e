import { classes } from "../../common/classes";
import { say } from "../../common/messages";
import type { TradeArrows as Trade } from "../../common/types";
import { Icon } from "../../components/icon";
import { Avatar, hatOf, Name } from "../../components/people";
import { useParty } from "../../transport/party";

/** A trade, drawn both ways. `index` staggers its arrows after those of the trades above. */
export function TradeArrows({ trade, index }: { trade: Trade; index: number }) {
  const { view, person } = useParty();
  const [low, high] = [trade.low, trade.high].map(person);
  const done = view.trades.some((each) => each.done && each.low === low.id);
  const side = (of: typeof low) => (
    <div class="trader" aria-hidden="true">
      <Avatar of={of} hat={hatOf(of, view)} />
      <Name of={of} />
    </div>
  );
  const spoken = (from: string, to: string, cards: string) => (
    <span class="unseen">{say("From {from} to {to}: {cards}.", { from, to, cards })}</span>
  );
  return (
    <li class={classes("trade", done && "done")} style={{ "--index": index }}>
      {spoken(low.name, high.name, trade.given)}
      {spoken(high.name, low.name, trade.returned)}
      {side(low)}
      <div class="arrows" aria-hidden="true">
        <p class="arrow given">
          {trade.given} {done && <Icon name="check" />}
        </p>
        <p class="arrow returned">{trade.returned}</p>
      </div>
      {side(high)}
    </li>
  );
}
