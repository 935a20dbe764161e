// Phrases and numbers that several screens share.

import { figure, locale, say, sayAs, sayN, series } from "./messages";
import type { Mishap, OwnPenalty, Refusal, Screen } from "./types";

export const MISHAPS: Record<Mishap, string> = {
  // Translators: Of a President who was not first out, and so comes last.
  fallen: say("Fallen"),
  foul: sayAs("how a player's hand ended", "Foul"),
  left: sayAs("has left the party", "Left"),
};

export const signed = (number: number) => (number < 0 ? figure(number) : `+${figure(number)}`);

export const scoreIn = (score: number, unit: Screen["unit"]) =>
  unit === "wins"
    ? sayN(score, "{count} win", "{count} wins")
    : sayN(score, "{count} point", "{count} points");

export const scoresHeading = (unit: Screen["unit"]) =>
  unit === "wins" ? say("Hands won") : say("Points");

/** Joins as "Ana, Ben, Cy", for a list that may be cut short. */
export const withCommas = (items: string[]) =>
  items.join(sayAs("between the items of a list", ", "));

export const averagePlace = ({ hands, sum_of_places }: { hands: number; sum_of_places: number }) =>
  (sum_of_places / hands).toLocaleString(locale, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

/** A party's code in two halves, isolated so that a right-to-left page cannot swap them. */
export function spaced(code: string) {
  const halves = `${code.slice(0, 3)} ${code.slice(3)}`;
  return document.dir === "rtl" ? `\u2066${halves}\u2069` : halves;
}

/** Says that taps wait for the server, or nothing if none does. */
export const tapsToSend = (count: number) =>
  count > 0 && sayN(count, "{count} tap will be sent.", "{count} taps will be sent.");

export const penalties = (count: number) => sayN(count, "{count} penalty", "{count} penalties");

export const sharedPenalty = ({ reason, count }: OwnPenalty) =>
  reason === "forfeit" ? say("Forfeit") : penalties(count);

/** What some penalties come to, for their player or whoever answers for them. */
export function ownPenalties(lines: OwnPenalty[]) {
  const sips = sipsIn(lines);
  const marks = lines.reduce((sum, { count }) => sum + count, 0) - sips;
  const inSips = sayN(sips, "{count} sip", "{count} sips");
  const inMarks = sayN(marks, "{count} mark", "{count} marks");
  const counted = sips && marks ? series([inSips, inMarks]) : sips ? inSips : inMarks;
  if (!lines.some(({ reason }) => reason === "forfeit")) return counted;
  return sips + marks ? `${counted} · ${say("Forfeit")}` : say("Forfeit");
}

export const sipsIn = (lines: OwnPenalty[]) =>
  lines.reduce((sum, { sips }) => sum + (sips ?? 0), 0);

/** A refusal's message without the settings' keys, which it gives in brackets for programs. */
export const withoutKeys = ({ message, keys }: Refusal) =>
  (keys ?? []).reduce((rest, key) => rest.split(` (${key})`).join(""), message);
