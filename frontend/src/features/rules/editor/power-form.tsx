// The parts of one power.

import type { ComponentChildren } from "preact";
import { toggled } from "../../../common/lists";
import { say, sayAs } from "../../../common/messages";
import type { CardPower, Effect } from "../../../common/types";
import { Chip } from "../../../components/buttons";
import { Card } from "../../../components/cards";
import { ChipGroup } from "./chip-group";
import { useEditing } from "./editing";
import { TypedField } from "./typed";

type Props = { power: CardPower; onEdit: (parts: Partial<CardPower>) => void };

const SUITS = [..."CDHS"];
const USUAL_COUNTS = [1, 2, 3, 4];

export function Goings({ power: { goes = "as_usual" }, onEdit }: Props) {
  const { goings } = useEditing().catalogue;
  return (
    <ChipGroup label={sayAs("cards", "They go")} even>
      {goings.map(({ value, label }) => (
        <Chip on={value === goes} onClick={() => onEdit({ goes: value })}>
          {label}
        </Chip>
      ))}
    </ChipGroup>
  );
}

/** The `common` effects, or else the rest. */
export function Effects({
  power: { does = [] },
  onEdit,
  common = false,
  children,
}: Props & { common?: boolean; children?: ComponentChildren }) {
  const { card_effects } = useEditing().catalogue;
  const toggle = ({ value, excludes }: Effect) =>
    onEdit({ does: toggled(does, value).filter((each) => each !== excludes) });
  return (
    <ChipGroup label={common ? say("And then") : say("Other effects")} even={common}>
      {card_effects
        .filter(({ is_common }) => is_common === common)
        .map((effect) => (
          <Chip on={does.includes(effect.value)} onClick={() => toggle(effect)}>
            {effect.label}
          </Chip>
        ))}
      {children}
    </ChipGroup>
  );
}

/** Which suits and how many cards have the power, and what it is called. */
export function Limits({ rank, power: { cards, count, name }, onEdit }: Props & { rank: string }) {
  const suited = cards.filter((card) => card !== rank);
  const narrow = (to: string[]) =>
    onEdit({ cards: to.length % SUITS.length ? [...to].sort() : [rank] });
  return (
    <>
      {rank !== "JK" && (
        <ChipGroup label={say("Only some suits")}>
          {SUITS.map((suit) => (
            <button
              type="button"
              class="card-button"
              aria-pressed={suited.includes(rank + suit)}
              onClick={() => narrow(toggled(suited, rank + suit))}
            >
              <Card card={rank + suit} />
            </button>
          ))}
        </ChipGroup>
      )}
      <ChipGroup label={say("Only this many at a time")}>
        <Chip on={!count} onClick={() => onEdit({ count: null })}>
          {sayAs("number of cards", "Any")}
        </Chip>
        {[...new Set([...USUAL_COUNTS, count ?? 1])].map((each) => (
          <Chip on={each === count} onClick={() => onEdit({ count: each })}>
            {each}
          </Chip>
        ))}
      </ChipGroup>
      <label>
        <span class="legend">{say("What you call it")}</span>
        <TypedField
          dir="auto"
          value={name ?? ""}
          read={(text) => (text.trim() ? text : "")}
          onValue={(name) => onEdit({ name })}
        />
      </label>
    </>
  );
}
