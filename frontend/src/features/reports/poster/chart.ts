import { figure, sayN } from "../../../common/messages";
import { lineColours } from "../line-colours";
import { MOST_EQUAL_LINES, nameHeights, tellingPlot } from "../plots";
import { MARGIN, type Painter, WIDTH } from "./brush";

const NAMES_WIDTH = 230;
const LEFT = MARGIN + 70;
const RIGHT = WIDTH - MARGIN - NAMES_WIDTH - 34;

export const paintChart: Painter = (brush, recap, sitter) => {
  const { hands, standings } = recap;
  if (hands.length < 2) return;
  const { title, first, dividers, ticks, traces } = tellingPlot(recap);
  const ofTheLatest = sayN(
    hands.length,
    "{title} · the last {count} hand",
    "{title} · the last {count} hands",
    { title },
  );
  brush.label(first > 1 ? ofTheLatest : title);
  const [top, height] = [brush.y + 16, Math.min(900, Math.max(220, traces.length * 34))];
  const xOf = (hand: number) => LEFT + ((RIGHT - LEFT) * hand) / (hands.length - 1);
  const yOf = (share: number) => top + share * height;
  const small = { size: 22, colour: "soft" };
  for (const tick of ticks) {
    const y = yOf(tick.height);
    brush.line(
      [LEFT, RIGHT].map((x) => [x, y]),
      "hairline",
      2,
    );
    brush.write(figure(tick.value), LEFT - 20, y, { ...small, align: "right" });
  }
  for (const at of dividers) brush.dashes(xOf(at), yOf(0) - 12, yOf(1) + 12);
  const every = hands.length <= 16 ? 1 : 5 * Math.ceil(hands.length / (first > 1 ? 30 : 60));
  for (let hand = Math.ceil(first / every) * every; hand < first + hands.length; hand += every)
    brush.write(figure(hand), xOf(hand - first), yOf(1) + 34, { ...small, align: "center" });
  const leaders = standings.slice(0, 3).map(({ player }) => player);
  const isBold = ({ player }: { player: string }) =>
    traces.length <= MOST_EQUAL_LINES || leaders.includes(player);
  const colours = lineColours(traces, (player) => sitter(player).colour);
  const heights = nameHeights(
    traces,
    traces.map(() => 1),
  );
  for (const trace of [...traces].sort((a, b) => Number(isBold(a)) - Number(isBold(b)))) {
    const [{ name }, colour] = [sitter(trace.player), colours[trace.player]];
    const [width, strength] = isBold(trace) ? [6, 1] : [3, 0.4];
    for (const stretch of trace.stretches) {
      const points = stretch.map(([hand, share]) => [xOf(hand), yOf(share)]);
      brush.line(points, colour, width, strength);
    }
    const y = yOf(heights[traces.indexOf(trace)]);
    brush.line(
      [
        [RIGHT + 8, yOf(trace.end)],
        [RIGHT + 26, y],
      ],
      colour,
      2,
      0.6,
    );
    const size = Math.min(25, height / traces.length);
    brush.write(name, RIGHT + 34, y, {
      size,
      weight: isBold(trace) ? 700 : 400,
      colour,
      width: NAMES_WIDTH,
    });
  }
  brush.y = yOf(1) + 44;
};
