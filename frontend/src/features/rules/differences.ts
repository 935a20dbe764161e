import { same } from "../../common/lists";
import type { Settings } from "../../common/types";

export const changesFrom = (base: Partial<Settings>, settings: Partial<Settings>) =>
  Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => !same(value, base[key as keyof Settings])),
  );

/** The values of `settings` for the keys that `others` has. */
export const valuesFor = (others: Partial<Settings>, settings: Partial<Settings>) =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => key in others));

export const differ = (one: Settings, other: Settings) =>
  Object.keys(changesFrom(one, other)).length > 0;
