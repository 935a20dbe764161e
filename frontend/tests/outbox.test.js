import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { load } from "./load.js";

const { Outbox, keepRefusal, keptRefusals, requestFor } = await load(
  "transport/outbox",
  "transport/refused",
);

const ACCEPTED = { ok: true, entry: 7 };
const refusal = (code) => ({ ok: false, error: { code, message: code } });
const out = (id, more) => ({ id, type: "go_out", player: "p1", hand: 1, at: 5, ...more });
const idsOf = (taps) => taps.map(({ id }) => id);
const settled = () => new Promise(setImmediate);

let parties = 0;
let code;

beforeEach(() => {
  code = `PARTY${++parties}`;
  mock.timers.enable({ apis: ["setTimeout"] });
});
afterEach(() => mock.timers.reset());

/** Opens the party's outbox, as a page does. The test answers each request in the server's place. */
function openPage() {
  const [sent, answered] = [[], []];
  let request;
  function deliver(tap) {
    sent.push(tap);
    return new Promise((resolve, reject) => {
      request = { resolve, reject };
    });
  }
  return {
    outbox: new Outbox(code, deliver, (each) => each && answered.push(each)),
    sent,
    answered,
    answer: (reply) => settled(request.resolve(reply)),
    fail: () => settled(request.reject(new Error("No answer."))),
  };
}

const waitToRetry = () => settled(mock.timers.tick(1000));

test("taps go one at a time, in order, and each sender gets its own reply", async () => {
  const { outbox, sent, answer, answered } = openPage();
  const replies = Promise.all([outbox.post(out("a")), outbox.post(out("b"))]);
  assert.deepEqual(idsOf(sent), ["a"]);
  await answer(refusal("stale"));
  await answer(ACCEPTED);
  assert.deepEqual(idsOf(sent), ["a", "b"]);
  assert.deepEqual(await replies, [refusal("stale"), ACCEPTED]);
  assert.deepEqual(outbox.waiting, []);
  assert.ok(answered.every(({ delayed }) => !delayed));
});

for (const [trouble, meet] of Object.entries({
  "no answer": (page) => page.fail(),
  "a server that cannot save": (page) => page.answer(refusal("unavailable")),
  "a limit on its rate": (page) => page.answer(refusal("too_fast")),
})) {
  test(`a tap that meets ${trouble} is sent again, and holds up the next`, async () => {
    const page = openPage();
    page.outbox.post(out("a"));
    page.outbox.post(out("b"));
    await meet(page);
    assert.deepEqual(idsOf(page.sent), ["a"]);
    await waitToRetry();
    assert.deepEqual(idsOf(page.sent), ["a", "a"]);
    await page.answer(ACCEPTED);
    assert.deepEqual(page.answered, [{ tap: out("a"), reply: ACCEPTED, delayed: true }]);
  });
}

test("a tap outlasts a reload until it is answered", async () => {
  openPage().outbox.post(out("a"));
  const reloaded = openPage();
  reloaded.outbox.flush();
  assert.deepEqual(reloaded.sent, [out("a")]);
  await reloaded.answer(ACCEPTED);
  assert.deepEqual(openPage().outbox.waiting, []);
});

test("two tabs keep each other's taps", async () => {
  const [one, other] = [openPage(), openPage()];
  one.outbox.post(out("a"));
  other.outbox.post(out("b"));
  await one.answer(ACCEPTED);
  assert.deepEqual(idsOf(openPage().outbox.waiting), ["b"]);
});

test("the server is told of a tap that was taken back on its way", async () => {
  const { outbox, sent, answer } = openPage();
  outbox.post(out("a"));
  outbox.takeBack("a");
  assert.deepEqual(outbox.waiting, []);
  await answer(ACCEPTED);
  assert.deepEqual(requestFor(code, sent[1]), [`/ui/parties/${code}/take-back`, { id: "a" }]);
});

test("a tap that one tab takes back is taken back in the other", () => {
  const { outbox } = openPage();
  outbox.post(out("a"));
  openPage().outbox.takeBack("a");
  dispatchEvent(Object.assign(new Event("storage"), { key: `outbox:${code}` }));
  assert.deepEqual(outbox.waiting, []);
});

test("a tap that was refused on another page is not tried again", async () => {
  keepRefusal(code, { id: "a", ...refusal("stale") });
  const { outbox, sent } = openPage();
  assert.equal((await outbox.post(out("a"))).error.code, "stale");
  assert.deepEqual([sent, keptRefusals(code)], [[], []]);
});

test("an out for a later hand that is taken for a repeat is refused, with a fix", async () => {
  const { outbox, sent, answer } = openPage();
  const reply = outbox.post(out("a", { forLaterHand: true }));
  assert.deepEqual(requestFor(code, sent[0]), [`/api/parties/${code}/commands`, out("a")]);
  await answer({ ok: true, entry: null });
  const { fix } = (await reply).error;
  assert.deepEqual(fix, { type: "go_out", hand: 1, player: "p1", at: 5, late: true });
});

test("taps are still sent when the storage is full", async (t) => {
  t.mock.method(localStorage, "setItem", () => assert.fail("The storage is full."));
  const { outbox, answer } = openPage();
  const reply = outbox.post(out("a"));
  await answer(ACCEPTED);
  assert.deepEqual(await reply, ACCEPTED);
});
