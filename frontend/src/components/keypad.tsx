import { useState } from "preact/hooks";
import { classes } from "../common/classes";
import { say } from "../common/messages";
import type { Settings } from "../common/types";
import { useFaces } from "./cards";
import { Icon } from "./icon";

/**
 * Tap a rank and then, if it is one of the `suited` ranks, a suit. The rank stays chosen, so a
 * pair is a rank and two suits.
 */
export function Keypad({
  settings,
  ranks,
  suited,
  onCard,
  onDelete,
}: {
  settings: Settings;
  ranks: string;
  suited?: string;
  onCard: (card: string) => void;
  onDelete: () => void;
}) {
  const [rank, setRank] = useState("");
  const keys = ranks.split(" ");
  const faces = useFaces();
  const pyramid = settings.deck === "pyramid";
  const needsSuit = (each: string) => !pyramid && (suited?.includes(each) ?? true);
  function tap(each: string) {
    setRank(needsSuit(each) ? each : "");
    if (!needsSuit(each)) onCard(each);
  }
  return (
    <>
      <div class="keypad" data-repeats>
        {keys.map((each) => (
          <button
            type="button"
            aria-pressed={needsSuit(each) ? each === rank : undefined}
            onClick={() => tap(each)}
          >
            {faces.rank(each)}
          </button>
        ))}
        <button type="button" aria-label={say("Delete the last card")} onClick={onDelete}>
          <Icon name="delete" />
        </button>
      </div>
      <div class={classes("keypad suits", rank && "wanted")} data-repeats>
        {keys.some(needsSuit) &&
          [..."CDHS"].map((suit) => (
            <button
              type="button"
              class={classes(faces.colour(suit))}
              aria-label={faces.suitName(suit)}
              disabled={!rank}
              onClick={() => onCard(rank + suit)}
            >
              {faces.rank(rank)}
              {faces.suit(suit)}
            </button>
          ))}
        {(pyramid || Number(settings.jokers) > 0) && (
          <button type="button" class="word" onClick={() => onCard("JK")}>
            {pyramid ? say("Jester") : say("Joker")}
          </button>
        )}
      </div>
    </>
  );
}
