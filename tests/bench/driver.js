// Runs one scenario, and prints its figures as JSON. Times are in milliseconds.

import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { boardgameTable, companionTable, relayTable } from "./tables.js";

const quantile = (times, share) =>
  [...times].sort((a, b) => a - b)[Math.floor(times.length * share)];
const median = (times) => quantile(times, 0.5);

/** They take turns, so that a busy moment on the machine costs each the same. */
async function medians(actions, rounds) {
  const times = Object.fromEntries(Object.keys(actions).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, action] of Object.entries(actions)) {
      times[name].push(await action());
      await sleep(2);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

async function playTo(table, hand) {
  while (table.view.hand < hand) await table.tap();
  return table;
}

const scenarios = {
  async compare(ours, relay, boardgame) {
    const table = await playTo(await companionTable(ours), 6);
    const size = table.size();
    const others = [
      await relayTable(relay, table.view),
      await boardgameTable(boardgame, table.view),
    ];
    const taps = { ours: table.tap, relay: others[0].tap, boardgame: others[1].tap };
    await medians(taps, 100);
    return { size, ...(await medians(taps, 800)) };
  },

  async longNight(url) {
    const late = await playTo(await companionTable(url), 600);
    const fresh = [];
    for (let count = 0; count < 20; count++) fresh.push(await playTo(await companionTable(url), 6));
    const sizes = { earlySize: fresh[0].size(), lateSize: late.size() };
    let taps = 0;
    const early = () => fresh[Math.floor(taps++ / 8)].tap();
    const times = await medians({ early, late: late.tap }, 8 * fresh.length);
    const undo = () =>
      late
        .tap()
        .then(() => sleep(2))
        .then(late.undo);
    return { code: late.code, ...sizes, ...times, ...(await medians({ undo }, 60)) };
  },

  async crowd(url, parties, seconds) {
    const tables = [];
    while (tables.length < Number(parties)) tables.push(await companionTable(url));
    const [times, ends] = [[], performance.now() + seconds * 1000];
    let lost = 0;
    const stalls = monitorEventLoopDelay({ resolution: 1 });
    stalls.enable();
    await Promise.all(
      tables.map(async (table) => {
        for (let next = performance.now() + Math.random() * 5000; next < ends; next += 5000) {
          await sleep(next - performance.now());
          await table.tap().then(
            (time) => times.push(time),
            () => lost++,
          );
        }
      }),
    );
    return {
      commands: times.length,
      lost,
      median: median(times),
      p99: quantile(times, 0.99),
      driverStall: stalls.percentile(99.9) / 1e6,
    };
  },
};

const [scenario, ...parameters] = process.argv.slice(2);
console.log(JSON.stringify(await scenarios[scenario](...parameters)));
process.exit(0);
