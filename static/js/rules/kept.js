// Rules that a table has named, kept on this device for next time.

/** @import { Catalogue, Preset, RuleSet } from "../types.js" */
import { recall, remember } from "../memory.js";
import { changesFrom } from "./values.js";

/**
 * Each is stored as what differs from the defaults, since a preset may change. This form is frozen.
 * @returns {RuleSet[]}
 */
const keptRules = () => recall("rules", []);

/**
 * @param {Catalogue} catalogue
 * @param {RuleSet} rules
 */
export function keep(catalogue, { name, preset, settings }) {
  const stored = {
    name,
    preset,
    settings: changesFrom(catalogue.presets.classic.settings, settings),
  };
  remember("rules", [stored, ...keptRules().filter((each) => each.name !== name)]);
}

/** @param {string | undefined} name */
export const forget = (name) =>
  remember(
    "rules",
    keptRules().filter((each) => each.name !== name),
  );

/**
 * Every game on offer: the presets, after any rules from a link and any kept here.
 * @param {Catalogue} catalogue
 * @param {RuleSet} [shared]
 * @returns {Record<string, Preset & {preset: string, own?: string, kept?: boolean}>}
 */
export function gamesOnOffer({ presets }, shared) {
  /**
   * @param {RuleSet} rules
   * @param {string} whence
   */
  const offer = ({ name, preset, settings }, whence) => ({
    name: name ?? "House rules",
    own: name ?? undefined,
    line: `Based on ${presets[preset].name}. ${whence}`,
    preset,
    settings: { ...presets.classic.settings, ...settings },
  });
  return Object.fromEntries([
    ...(shared ? [["shared", offer(shared, "Passed on by a link.")]] : []),
    ...keptRules().map((rules) => [
      `kept ${rules.name}`,
      { ...offer(rules, "Kept on this device."), kept: true },
    ]),
    ...Object.entries(presets).map(([key, preset]) => [key, { ...preset, preset: key }]),
  ]);
}
