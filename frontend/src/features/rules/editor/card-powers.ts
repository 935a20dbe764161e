// Reads the powers of one rank out of the settings, and writes them back.
//
// A named rule that amounts to a power, such as Eight cut, is shown as that power. It stays on for
// as long as all of it is still wanted, and the table's own power holds only what it adds.

import { includes, same, toggled } from "../../../common/lists";
import type { CardPower, Catalogue, NamedPower, Settings } from "../../../common/types";
import type { Changes } from "./editing";

type Table = { catalogue: Catalogue; settings: Settings };

const rankOf = (card: string) => (card === "JK" ? card : card[0]);

export const doesNothing = ({ goes, does }: CardPower) => !goes && !does;

/** Whether it is a nameless power of every set of its rank. */
const isWhole = ({ cards, count, name }: CardPower) => cards.every(isRank) && !count && !name;

const isRank = (card: string) => rankOf(card) === card;

/** A power as the server writes it, so that two can be compared: in order, with no defaults. */
export function tidied({ card_effects }: Catalogue, power: CardPower): CardPower {
  const { cards, count, goes, does = [], name } = power;
  const listed = card_effects.map(({ value }) => value).filter((effect) => does.includes(effect));
  return {
    cards,
    ...(count && { count }),
    ...(goes && goes !== "as_usual" && { goes }),
    ...(listed.length > 0 && { does: listed }),
    ...(name && { name }),
  };
}

export function isOn({ key, value }: Pick<NamedPower, "key" | "value">, settings: Settings) {
  const now = settings[key];
  return Array.isArray(now) ? includes(now, value) : now === value;
}

/** What switches a named power on if it is off, and off if it is on. */
export function switching(named: Pick<NamedPower, "key" | "value">, table: Table): Changes {
  const { key, value } = named;
  const now = table.settings[key];
  if (Array.isArray(now)) return { [key]: toggled<unknown>(now, value) };
  return { [key]: now === value ? table.catalogue.presets.classic.settings[key] : value };
}

/** Those to offer on a rank. A rule that names one rank at a time is not taken from another. */
export function namedPowersOf(rank: string, { catalogue, settings }: Table) {
  const isHere = ({ ranks }: NamedPower) => ranks.includes(rank);
  const isTaken = ({ key }: NamedPower) =>
    !Array.isArray(settings[key]) &&
    catalogue.named_powers.some(
      (each) => each.key === key && isOn(each, settings) && !isHere(each),
    );
  return catalogue.named_powers.filter((named) => isHere(named) && !isTaken(named));
}

const givenByName = (rank: string, table: Table) =>
  namedPowersOf(rank, table).flatMap((named) =>
    named.amounts_to && isOn(named, table.settings) ? [{ named, power: named.amounts_to }] : [],
  );

/** The table's own powers, cut down to the cards that are `wanted`. */
const ownPowers = ({ settings }: Table, wanted: (card: string) => boolean) =>
  settings.card_powers.map((power) => ({ ...power, cards: power.cards.filter(wanted) }));

const hasCards = ({ cards }: CardPower) => cards.length > 0;

export function powersOf(rank: string, table: Table): CardPower[] {
  const own = ownPowers(table, (card) => rankOf(card) === rank).filter(hasCards);
  const given = givenByName(rank, table).map(({ power }) => power);
  const whole = own.find(isWhole);
  const parts = whole ? [...given, whole] : given;
  const merged = {
    cards: [rank],
    goes: parts.find(({ goes }) => goes)?.goes,
    does: parts.flatMap(({ does = [] }) => does),
  };
  const powers = given.length ? [merged, ...own.filter((each) => each !== whole)] : own;
  return powers.map((power) => tidied(table.catalogue, power));
}

const covers = (whole: CardPower, { goes, does = [] }: CardPower) =>
  (!goes || goes === whole.goes) && does.every((effect) => whole.does?.includes(effect));

const less = (whole: CardPower, parts: CardPower[]): CardPower => ({
  ...whole,
  goes: parts.some(({ goes }) => goes) ? undefined : whole.goes,
  does: whole.does?.filter((effect) => !parts.some(({ does }) => does?.includes(effect))),
});

/** What gives a rank exactly these powers. */
export function giving(rank: string, powers: CardPower[], table: Table): Changes {
  const whole = powers.find(isWhole);
  const given = givenByName(rank, table);
  const kept = given.filter(({ power }) => whole && covers(whole, power));
  const keptPowers = kept.map(({ power }) => power);
  const own = powers
    .map((power) => tidied(table.catalogue, power === whole ? less(power, keptPowers) : power))
    .filter((power) => !doesNothing(power));
  // They keep their place in the list, so that an edit which is taken back leaves no difference.
  const others = ownPowers(table, (card) => rankOf(card) !== rank);
  const found = others.findIndex((each, index) => !same(each, table.settings.card_powers[index]));
  const place = found < 0 ? others.length : found;
  const card_powers = [...others.slice(0, place), ...own, ...others.slice(place)].filter(hasCards);
  const dropped = given.filter((each) => !kept.includes(each));
  return Object.assign({ card_powers }, ...dropped.map(({ named }) => switching(named, table)));
}
