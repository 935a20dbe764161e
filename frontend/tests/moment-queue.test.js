import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { load } from "./load.js";

const { MomentQueue, serverNow } = await load("features/show/queue", "transport/clock");

const LASTS = 1000;
const OPENED_AT_VERSION = 10;

mock.timers.enable({ apis: ["setTimeout", "Date"], now: Date.now() });

let queue;
let performed;

beforeEach(() => {
  const log = [];
  performed = log;
  queue = new MomentQueue(OPENED_AT_VERSION, {
    begin: ({ id }) => log.push(id),
    end: (cutShort) => log.push(cutShort ? "cut short" : "ended"),
    miss: ({ id }) => log.push(`missed ${id}`),
  });
});

function moment(id, more) {
  const at = serverNow();
  return { id, entry: 11, at, until: at + 60_000, lasts: LASTS, importance: 1, ...more };
}

const take = (version, ...moments) => queue.take({ version, moments });
const finishOne = () => mock.timers.tick(LASTS);

test("moments play one at a time, by importance and then in order", () => {
  take(11, moment("a"), moment("b"), moment("crown", { importance: 5 }));
  assert.deepEqual(performed, ["crown"]);
  finishOne();
  finishOne();
  finishOne();
  assert.deepEqual(performed, ["crown", "ended", "a", "ended", "b", "ended"]);
});

test("nothing plays twice, or from before the page opened", () => {
  const moments = [moment("old", { entry: OPENED_AT_VERSION }), moment("a")];
  take(11, ...moments);
  finishOne();
  take(12, ...moments);
  assert.deepEqual(performed, ["a", "ended"]);
});

test("a show that arrives after a newer one changes nothing", () => {
  take(12, moment("a", { entry: 12 }));
  take(11);
  assert.deepEqual(performed, ["a"]);
});

test("only a more important moment cuts another short", () => {
  const moments = [moment("a"), moment("b", { entry: 12 })];
  take(11, moments[0]);
  take(12, ...moments);
  assert.deepEqual(performed, ["a"]);
  take(13, ...moments, moment("crown", { entry: 13, importance: 2 }));
  assert.deepEqual(performed, ["a", "cut short", "crown"]);
});

test("an undo ends its moment, and drops those that wait", () => {
  take(11, moment("a"), moment("b"));
  take(12);
  finishOne();
  assert.deepEqual(performed, ["a", "cut short"]);
});

test("a moment whose turn comes too late is missed", () => {
  take(11, moment("a"), moment("b", { until: serverNow() + LASTS / 2 }));
  finishOne();
  assert.deepEqual(performed, ["a", "ended", "missed b"]);
});

test("a moment that takes no time plays at once, and interrupts nothing", () => {
  take(11, moment("a"), moment("chime", { lasts: 0, importance: 9 }));
  finishOne();
  assert.deepEqual(performed, ["a", "chime", "ended"]);
});

test("a skip gives the next moment all of its time", () => {
  take(11, moment("a"), moment("b"));
  mock.timers.tick(LASTS - 1);
  queue.skip();
  mock.timers.tick(LASTS - 1);
  assert.deepEqual(performed, ["a", "cut short", "b"]);
});

test("what happened while the page was hidden never plays", () => {
  take(11, moment("a"), moment("b"));
  queue.sleep();
  const unseen = moment("unseen", { entry: 12 });
  finishOne();
  queue.wake();
  take(13, unseen, moment("c", { entry: 13 }));
  assert.deepEqual(performed, ["a", "cut short", "c"]);
});
