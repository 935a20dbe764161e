import { useId, useRef, useState } from "preact/hooks";
import { classes } from "../../common/classes";
import { say } from "../../common/messages";
import type { Preset } from "../../common/types";
import { Chip } from "../../components/buttons";
import { Icon } from "../../components/icon";

/**
 * A few games, the chosen one among them, and the rest one tap away. The full list has each game's
 * variants beneath it. In the short list, a chosen variant stands in its game's place.
 * @param props `first` has the keys of the few. If it `folds`, a tap on a game hides the rest again.
 */
export function Presets({
  presets,
  chosen,
  first,
  folds,
  onPick,
}: {
  presets: Record<string, Preset>;
  chosen: string;
  first: string[];
  folds?: boolean;
  onPick: (key: string) => void;
}) {
  const [all, setAll] = useState(false);
  // The start page has one list, and its sheet another.
  const group = useId();
  const keys = Object.keys(presets);
  const gameOf = (key: string) => presets[key].variant_of ?? key;
  const games = [...new Set([...first, ...(all ? keys : [chosen])].map(gameOf))];
  const list = useRef<HTMLFieldSetElement>(null);
  function fold({ detail }: MouseEvent) {
    // Arrow keys click each game that they pass. A tap must pick its game before the list goes.
    if (!folds || detail === 0) return;
    setTimeout(() => {
      setAll(false);
      list.current?.scrollIntoView();
    });
  }
  const radio = (key: string) => (
    <input
      type="radio"
      name={group}
      checked={key === chosen}
      onChange={() => onPick(key)}
      onClick={fold}
    />
  );
  const card = (key: string) => (
    <label class={classes("preset", key === chosen && "chosen")} key={key}>
      {radio(key)}
      <strong>
        {key === chosen && <Icon name="check" />}
        {presets[key].name}
      </strong>
      <small>{presets[key].line}</small>
    </label>
  );
  function variantsOf(game: string) {
    const variants = keys.filter((key) => presets[key].variant_of === game);
    if (!variants.length) return null;
    return (
      <div
        class="variants"
        role="group"
        aria-label={say("Variants of {game}", { game: presets[game].name })}
      >
        <span class="label" aria-hidden="true">
          {say("Variants")}
        </span>
        <div class="chips">
          {variants.map((key) => (
            <label class={classes("chip variant", key === chosen && "chosen")} key={key}>
              {radio(key)}
              <span>
                {key === chosen && <Icon name="check" />}
                {presets[key].name}
              </span>
            </label>
          ))}
        </div>
        {variants.includes(chosen) && <small aria-live="polite">{presets[chosen].line}</small>}
      </div>
    );
  }
  return (
    <fieldset class={classes("presets", all && "all")} ref={list}>
      <legend class="label">{say("Pick a game")}</legend>
      {games.map((game) => (
        <div class="preset-group" key={game}>
          {card(!all && game === gameOf(chosen) ? chosen : game)}
          {all && variantsOf(game)}
        </div>
      ))}
      <Chip aria-expanded={all} onClick={() => setAll(!all)}>
        {all ? say("Fewer games") : say("More games")}
      </Chip>
    </fieldset>
  );
}
