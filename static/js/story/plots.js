// Where the lines of a chart go. The page draws them in SVG, and the recap's picture on a canvas.

/** @import { PlayedHand, Plot, Trace, Unit } from "./types.js" */

/** With more players than this, lines cross too often to follow unless a few stand out. */
export const MOST_EQUAL_LINES = 6;
const MOST_HANDS_BY_PLACE = 12;

/**
 * @param {PlayedHand[]} hands
 * @returns {Plot}
 */
export function placesPlot(hands) {
  const most = Math.max(...hands.map(({ finishes }) => finishes.length));
  const places = Array.from({ length: most }, (_, index) => index + 1);
  const plot = plotOf("Place, hand by hand", hands, places, (player) =>
    hands.map(({ finishes }) => finishes.findIndex((each) => each.player === player) + 1 || null),
  );
  return { ...plot, jagged: true };
}

/**
 * @param {PlayedHand[]} hands
 * @param {Unit} unit
 * @returns {Plot}
 */
export function pointsPlot(hands, unit) {
  /** @param {string} player */
  function totals(player) {
    let total = /** @type {number | null} */ (null);
    return hands.map(({ finishes }) => {
      const at = finishes.findIndex((each) => each.player === player);
      if (at >= 0) total = (total ?? 0) + Number(unit === "wins" ? at === 0 : finishes[at].points);
      return total;
    });
  }
  const all = playersIn(hands).flatMap(totals).map(Number);
  const [least, most] = [Math.min, Math.max].map((pick) => all.reduce((a, b) => pick(a, b), 0));
  const title = unit === "wins" ? "Hands won so far" : "Points so far";
  return plotOf(title, hands, roundNumbers(least, most), totals);
}

/**
 * The one that tells a match best: places, until they would be a tangle.
 * @param {PlayedHand[]} hands
 * @param {Unit} unit
 */
export const tellingPlot = (hands, unit) =>
  hands.length <= MOST_HANDS_BY_PLACE ? placesPlot(hands) : pointsPlot(hands, unit);

/** @param {PlayedHand[]} hands */
const playersIn = (hands) => [
  ...new Set(hands.flatMap(({ finishes }) => finishes.map(({ player }) => player))),
];

/**
 * About six of them, highest first, that take in both ends.
 * @param {number} least
 * @param {number} most
 */
function roundNumbers(least, most) {
  const rough = Math.max(1, (most - least) / 6);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const [top, bottom] = [Math.max(1, Math.ceil(most / step)), Math.floor(least / step)];
  return Array.from({ length: top - bottom + 1 }, (_, index) => (top - index) * step);
}

/**
 * @param {string} title
 * @param {PlayedHand[]} hands
 * @param {number[]} scale Top first.
 * @param {(player: string) => Trace["values"]} valuesOf
 * @returns {Plot}
 */
function plotOf(title, hands, scale, valuesOf) {
  const heightOf = (/** @type {number} */ value) =>
    (value - scale[0]) / (scale[scale.length - 1] - scale[0]);
  const traces = playersIn(hands).map((player) => {
    const values = valuesOf(player);
    /** @type {Trace} */
    const trace = { player, values, stretches: [], end: 0, label: 0 };
    values.forEach((value, hand) => {
      if (value === null) return;
      if ((values[hand - 1] ?? null) === null) trace.stretches.push([]);
      trace.end = heightOf(value);
      trace.stretches[trace.stretches.length - 1].push([hand, trace.end]);
    });
    return trace;
  });
  spreadLabels(traces.sort((a, b) => a.end - b.end));
  const ticks = scale.map((value) => ({ value, height: heightOf(value) }));
  return { title, jagged: false, ticks, traces };
}

/** @param {Trace[]} traces */
function spreadLabels(traces) {
  const gap = 1 / Math.max(traces.length - 1, MOST_EQUAL_LINES);
  traces.forEach((trace, index) => {
    const lowest = 1 - gap * (traces.length - 1 - index);
    const highest = index ? traces[index - 1].label + gap : 0;
    trace.label = Math.min(Math.max(trace.end, highest), lowest);
  });
}
