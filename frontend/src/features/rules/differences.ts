import type { Settings } from "../../common/types";

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const changesFrom = (base: Partial<Settings>, settings: Partial<Settings>) =>
  Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => !same(value, base[key as keyof Settings])),
  );

/** The values of `settings` for the keys that `others` has. */
export const valuesFor = (others: Partial<Settings>, settings: Partial<Settings>) =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => key in others));

export const differ = (one: Settings, other: Settings) =>
  Object.keys(changesFrom(one, other)).length > 0;

export const includes = (list: unknown[], item: unknown) => list.some((each) => same(each, item));

/** The list without the item if it has it, and otherwise with it. */
export const toggled = <Item>(list: Item[], item: Item) =>
  includes(list, item) ? list.filter((each) => !same(each, item)) : [...list, item];
