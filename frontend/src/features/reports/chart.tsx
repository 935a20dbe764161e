import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../common/classes";
import { figure, say, sayAs, sayN } from "../../common/messages";
import { useRemembered } from "../../common/storage";
import type { Unit } from "../../common/types";
import { colourOf, Name } from "../../components/people";
import { useSize } from "../../components/size";
import { useParty } from "../../transport/party";
import { lineColours } from "./line-colours";
import type { Plot, Run, Trace } from "./plots";
import { MOST_EQUAL_LINES, nameHeights, placesPlot, pointsPlot } from "./plots";

const CHART_NAMES = {
  places: sayAs("chart", "Places"),
  points: sayAs("chart", "Points"),
  wins: sayAs("chart", "Wins"),
};

const percent = (share: number) => `${share * 100}%`;

const cellOf = (value: number | null) => (value === null ? say("Did not play") : figure(value));

/** Both charts, one at a time. */
export function Charts({
  run,
  unit,
  ...rest
}: {
  run: Run;
  unit: Unit;
  focus: string[];
  alone?: boolean;
}) {
  const [shown, setShown] = useRemembered("chart", "places");
  if (run.hands.length < 2) return null;
  const plot = shown === "places" ? placesPlot(run) : pointsPlot(run, unit);
  return (
    <section>
      <div class="section-head">
        <h2 class="label">{plot.title}</h2>
        <div class="switcher">
          {(["places", unit] as const).map((each) => (
            <button
              type="button"
              aria-pressed={(each === "places") === (shown === "places")}
              onClick={() => setShown(each)}
            >
              {CHART_NAMES[each]}
            </button>
          ))}
        </div>
      </div>
      <Chart plot={plot} {...rest} />
    </section>
  );
}

/** A long name wraps. This counts the lines of each name in the box that is given the ref. */
function useLinesOfNames(count: number) {
  const [box] = useSize<HTMLDivElement>(); // A new size draws it again.
  const [lines, setLines] = useState<number[]>([]);
  useLayoutEffect(() => {
    const measured = Array.from(box.current?.querySelectorAll("span") ?? [], (name) =>
      Math.round(name.offsetHeight / Number.parseFloat(getComputedStyle(name).lineHeight)),
    );
    if (`${measured}` !== `${lines}`) setLines(measured);
  });
  return [box, Array.from({ length: count }, (_, index) => lines[index] || 1)] as const;
}

/** `focus` stands out at a big table or, if `alone`, at any. */
export function Chart({ plot, focus, alone }: { plot: Plot; focus: string[]; alone?: boolean }) {
  const { person } = useParty();
  const { first, dividers, ticks, traces } = plot;
  const hands = traces[0].values.map((_, index) => first + index);
  const last = hands.length - 1;
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => scroller.current?.scrollTo(scroller.current.scrollWidth, 0),
    [first, last, plot.jagged],
  );
  const [names, lines] = useLinesOfNames(traces.length);
  const heights = nameHeights(traces, lines);
  const picking = alone || traces.length > MOST_EQUAL_LINES;
  const isFaint = ({ player }: Trace) => picking && !focus.includes(player);
  const colours = lineColours(traces, (player) => colourOf(person(player)));
  const looks = (trace: Trace) => classes(colours[trace.player], isFaint(trace) && "faint");
  const faintFirst = [...traces].sort((a, b) => Number(isFaint(b)) - Number(isFaint(a)));
  // In letters. Other scripts are wider, and their bytes stand in for that.
  const longest = Math.max(...traces.map(({ player }) => new Blob([person(player).name]).size));
  const digits = Math.max(...ticks.map(({ value }) => figure(value).length));
  const spacing = plot.jagged || last < 12 ? 1 : 5 * Math.ceil(last / 30);
  const every =
    first + last < 100 || (first === 1 && !plot.jagged)
      ? spacing
      : (first + last < 10_000 ? 2 : 3) * spacing; // Long numbers need more room.
  return (
    <>
      <div
        class="chart"
        style={{
          "--lines": lines.reduce((a, b) => a + b, 0),
          "--name-length": longest,
          "--steps": plot.jagged ? last : 0,
          paddingLeft: `${Math.max(0, digits - 3) * 0.6}em`,
        }}
      >
        <div class="chart-scale" aria-hidden="true">
          {ticks.map(({ value, height }) => (
            <span style={{ top: percent(height) }}>{figure(value)}</span>
          ))}
        </div>
        <div
          class="chart-window"
          ref={scroller}
          tabIndex={0}
          role="img"
          aria-label={say("{title}. A table follows.", { title: plot.title })}
        >
          <div class="chart-plot">
            <svg aria-hidden="true" viewBox={`0 0 ${last} 1`} preserveAspectRatio="none">
              <path class="rule" d={ticks.map(({ height }) => `M0 ${height}H${last}`).join("")} />
              {dividers.map((at) => (
                <path class="divider" d={`M${at} 0V1`} />
              ))}
              {faintFirst.map((trace) => (
                <path
                  class={looks(trace)}
                  d={trace.stretches.map((points) => `M${points[0]}L${points.join(" ")}`).join("")}
                />
              ))}
            </svg>
            {hands.map(
              (hand) =>
                hand % every === 0 && (
                  <span style={{ left: percent((hand - first) / last) }}>{figure(hand)}</span>
                ),
            )}
          </div>
        </div>
        <div class="chart-names" ref={names} aria-hidden="true">
          <svg aria-hidden="true" viewBox="0 0 1 1" preserveAspectRatio="none">
            {traces.map((trace, index) => (
              <path class={looks(trace)} d={`M0 ${trace.end}L1 ${heights[index]}`} />
            ))}
          </svg>
          {traces.map((trace, index) => (
            <span class={looks(trace)} style={{ top: percent(heights[index]) }}>
              <Name of={person(trace.player)} />
            </span>
          ))}
        </div>
      </div>
      {dividers.length > 0 && (
        <p class="note" aria-hidden="true">
          {say("A dashed line marks a new match.")}
        </p>
      )}
      {plot.jagged && last > 12 && (
        <p class="note" aria-hidden="true">
          {say("Scroll the chart for earlier hands.")}
        </p>
      )}
      {first > 1 && (
        <p class="note">
          {sayN(
            hands.length,
            "The chart shows the latest {count} hand.",
            "The chart shows the latest {count} hands.",
          )}
        </p>
      )}
      <div class="unseen">
        <table>
          <caption>{plot.title}</caption>
          <tr>
            <th scope="col">{sayAs("heading over the numbers of hands", "Hand")}</th>
            {traces.map(({ player }) => (
              <th scope="col">{person(player).name}</th>
            ))}
          </tr>
          {hands.map((hand) => (
            <tr>
              <th scope="row">{figure(hand)}</th>
              {traces.map(({ values }) => (
                <td>{cellOf(values[hand - first])}</td>
              ))}
            </tr>
          ))}
        </table>
      </div>
    </>
  );
}
