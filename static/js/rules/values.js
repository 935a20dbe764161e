/** @import { Rule, Settings } from "../types.js" */

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {Settings} base
 * @param {Settings} settings
 */
export const changesFrom = (base, settings) =>
  Object.fromEntries(Object.entries(settings).filter(([key, value]) => !same(value, base[key])));

/**
 * @param {Rule} rule
 * @param {any} value
 * @returns {string}
 */
export function valueInWords(rule, value) {
  const option = rule.options.find((each) => each.value === value);
  if (option) return option.label;
  if (typeof value === "boolean") return value ? "On" : "Off";
  if (rule.form === "lines") return value.length ? "Our own list" : "The usual list";
  if (Array.isArray(value))
    return (
      value.map((each) => (rule.form === "some" ? valueInWords(rule, each) : each)).join(", ") ||
      "None"
    );
  return rule.form === "titles" ? `${value.top[0]} to ${value.bottom[0]}` : String(value);
}

/**
 * @template {{group: string}} T
 * @param {T[]} rules
 * @returns {[string, T[]][]}
 */
export function byGroup(rules) {
  const groups = [...new Set(rules.map(({ group }) => group))];
  return groups.map((group) => [group, rules.filter((rule) => rule.group === group)]);
}

/** @param {unknown} value */
export const isOn = (value) => ![false, 0, "off", "none", "no", []].some((off) => same(off, value));

/**
 * @param {Rule} rule
 * @param {Settings} settings
 */
export const matters = ({ needs }, settings) => !needs || isOn(settings[needs]);
