import type { Catalogue, Settings, Titles } from "../../common/types";

/**
 * The values that an edit started from, as the editor showed them. It writes out the usual forfeits
 * and ready-made titles in this page's language, and the server must know which words were left
 * alone.
 */
export function asShown(catalogue: Catalogue, base: Partial<Settings>, edited: Settings) {
  const shown = { ...base };
  if (base.forfeits?.length === 0 && edited.forfeits.length) shown.forfeits = catalogue.forfeits;
  if (typeof base.titles === "string" && typeof edited.titles !== "string")
    shown.titles = catalogue.title_sets[base.titles] as Titles;
  return shown;
}
