// One control for each form of rule.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes } from "../../../common/classes";
import { same, toggled } from "../../../common/lists";
import { say } from "../../../common/messages";
import type { RuleCard, Titles } from "../../../common/types";
import { Chip } from "../../../components/buttons";
import { Card, useFaces } from "../../../components/cards";
import { type ControlProps, useEditing } from "./editing";
import { OwnLines } from "./own-lines";
import { asNumber, commaList, numberList, TypedField, useTyped, withoutBlanks } from "./typed";

const LONGEST_SHORT_LABEL = 12;

function Switch({ id, value, onChange }: ControlProps<boolean>) {
  return (
    <input
      id={id}
      type="checkbox"
      role="switch"
      checked={value}
      onChange={() => onChange(!value)}
    />
  );
}

/** A chip for each of a rule's options. Ranks are this deck's, and go by its names for them. */
function Options({
  rule,
  isOn,
  onPick,
  children,
}: {
  rule: RuleCard;
  isOn: (value: unknown) => boolean;
  onPick: (value: unknown) => void;
  children?: ComponentChildren;
}) {
  const { catalogue, preview } = useEditing();
  const isRank = (value: unknown) => catalogue.named_powers.some(({ ranks }) => ranks[0] === value);
  const areWords = rule.options.some(({ label }) => label.length > LONGEST_SHORT_LABEL);
  const isList = rule.form === "some";
  return (
    <div
      class={classes("chips", areWords && !isList && "answers")}
      role="group"
      aria-label={rule.name}
    >
      {rule.options.map(({ value, label }) => {
        const card = preview.cards.find(({ rank }) => rank === value);
        return (
          (card || !isRank(value) || isOn(value)) && (
            <Chip on={isOn(value)} onClick={() => onPick(value)}>
              {card?.name ?? label}
            </Chip>
          )
        );
      })}
      {children}
    </div>
  );
}

export const Choice = ({ rule, value, onChange }: Omit<ControlProps, "id">) => (
  <Options rule={rule} isOn={(each) => same(each, value)} onPick={onChange} />
);

const Some = ({ rule, value, onChange }: ControlProps<unknown[]>) => (
  <Options
    rule={rule}
    isOn={(each) => value.includes(each)}
    onPick={(each) => onChange(toggled(value, each))}
  />
);

/** @param props `first` starts a value of the table's own, and `children` are its fields. */
function ChoiceOrOwn({
  rule,
  value,
  onChange,
  first,
  children,
}: ControlProps & { first: unknown; children: ComponentChildren }) {
  const isReadyMade = rule.options.some((each) => same(each.value, value));
  // What is being typed may pass through a ready-made value, and must not lose its field then.
  const [isOpen, setOpen] = useState(!isReadyMade);
  const isOwn = !isReadyMade || (isOpen && typeof value !== "string");
  // Looking at a ready-made value does not cost the table its own.
  const lastOwn = useRef<unknown>();
  if (!isReadyMade) lastOwn.current = value;
  const pick = (own: boolean, next: unknown) => {
    setOpen(own);
    onChange(next);
  };
  return (
    <>
      <Options
        rule={rule}
        isOn={(each) => !isOwn && same(each, value)}
        onPick={(each) => pick(false, each)}
      >
        <Chip on={isOwn} onClick={() => pick(true, lastOwn.current ?? first)}>
          {say("Our own…")}
        </Chip>
      </Options>
      {isOwn && children}
    </>
  );
}

function Count({ id, rule: { options, bounds }, value, onChange }: ControlProps) {
  return (
    <div class="count">
      <TypedField
        id={id}
        type="number"
        inputmode="numeric"
        min={bounds?.[0]}
        max={bounds?.[1]}
        value={value}
        read={asNumber}
        onValue={onChange}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {options.map((option) => (
        <Chip on={option.value === value} onClick={() => onChange(option.value)}>
          {option.label}
        </Chip>
      ))}
    </div>
  );
}

function Counts(props: ControlProps) {
  const { rule, value, onChange } = props;
  return (
    <ChoiceOrOwn {...props} first={Array.isArray(value) ? value : [3, 2, 1]}>
      <TypedField
        class="whole-width"
        aria-label={say("{rule}, by place", { rule: rule.name })}
        placeholder={say("None")}
        value={value}
        read={numberList}
        onValue={onChange}
      />
    </ChoiceOrOwn>
  );
}

function TitleSet(props: ControlProps<string | Titles>) {
  const { value, onChange } = props;
  const { title_sets } = useEditing().catalogue;
  const titles = typeof value === "string" ? title_sets[value] : value;
  const field = (label: string, part: keyof Titles, read: (text: string) => unknown) => (
    <label class="whole-width">
      <small>{label}</small>
      <TypedField
        value={titles[part]}
        read={read}
        onValue={(typed) => onChange({ ...titles, [part]: typed })}
      />
    </label>
  );
  return (
    <ChoiceOrOwn {...props} first={titles}>
      {field(say("From first place down, with commas"), "top", commaList)}
      {field(say("Everyone in the middle"), "middle", String)}
      {field(say("From last place up, with commas"), "bottom", commaList)}
    </ChoiceOrOwn>
  );
}

/** One card, by its rank and then its suit. The first option stands for no card. */
function OneCard({ rule, value, onChange }: ControlProps<string>) {
  const { cards } = useEditing().preview;
  const faces = useFaces();
  const [none, ...options] = rule.options;
  const ofRank = (rank: string) =>
    options.map(({ value }) => String(value)).filter((card) => card.slice(0, -1) === rank);
  const ranks = cards.filter(({ rank }) => ofRank(rank).length);
  const [browsed, browse] = useState("");
  const isNone = value === none.value;
  const rank = isNone ? browsed || ranks[0]?.rank : value[0];
  return (
    <div class="stack whole-width" role="group" aria-label={rule.name}>
      <div class="chips">
        {ranks.map((each) => (
          <Chip
            on={each.rank === rank}
            aria-label={each.name}
            onClick={() => (isNone ? browse(each.rank) : onChange(each.rank + value[1]))}
          >
            {faces.rank(each.rank)}
          </Chip>
        ))}
      </div>
      <div class="chips">
        {ofRank(rank).map((card) => (
          <button
            type="button"
            class="card-button"
            aria-pressed={card === value}
            onClick={() => onChange(card)}
          >
            <Card card={card} />
          </button>
        ))}
        <Chip on={isNone} onClick={() => onChange(none.value)}>
          {none.label}
        </Chip>
      </div>
    </div>
  );
}

/** The usual forfeits stand in the field until the table has its own. */
function Forfeits({ id, value, onChange }: ControlProps<string[]>) {
  const { forfeits } = useEditing().catalogue;
  const read = (text: string) => withoutBlanks(text.split("\n"));
  const written = (value.length ? value : forfeits).join("\n");
  const [text, type] = useTyped({ value, read, onValue: onChange }, written);
  return (
    <textarea
      id={id}
      class="whole-width"
      rows={6}
      value={text}
      onInput={({ currentTarget }) => type(currentTarget.value)}
    />
  );
}

/** By a rule's `form`, which is also what says the type of its value. `CardEditor` has powers. */
const CONTROLS = {
  switch: Switch,
  choice: Choice,
  card: OneCard,
  number: Count,
  counts: Counts,
  titles: TitleSet,
  lines: OwnLines,
  some: Some,
} as Record<string, (props: ControlProps) => ComponentChildren>;

export const controlFor = ({ key, form }: RuleCard) =>
  key === "forfeits" ? (Forfeits as (typeof CONTROLS)[string]) : CONTROLS[form];
