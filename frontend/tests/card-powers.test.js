import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { giving, namedPowersOf, powersOf, switching, tidied } = await load(
  "features/rules/editor/card-powers",
);

const PLAIN = { eight_cut: false, skip_rank: null, wild_ranks: [], card_powers: [] };
const power = (card, ...does) => ({ cards: [card], does });

/** It has one named rule of each form: a switch, a choice of one rank, and a list of ranks. */
const catalogue = {
  presets: { classic: { settings: PLAIN } },
  card_effects: [{ value: "clears" }, { value: "skips" }],
  named_powers: [
    { key: "eight_cut", value: true, ranks: ["8"], amounts_to: power("8", "clears") },
    { key: "skip_rank", value: "4", ranks: ["4"], amounts_to: power("4", "skips") },
    { key: "skip_rank", value: "5", ranks: ["5"], amounts_to: power("5", "skips") },
    { key: "wild_ranks", value: "2", ranks: ["2"] },
  ],
};
const [, fourSkips, , wildTwos] = catalogue.named_powers;

const tableWith = (changes) => ({ catalogue, settings: { ...PLAIN, ...changes } });

test("a power is written in the catalogue's order, with no defaults", () => {
  const edited = { ...power("9", "skips", "clears"), goes: "as_usual", count: null, name: "" };
  assert.deepEqual(tidied(catalogue, edited), power("9", "clears", "skips"));
});

test("a named rule and the table's own power show as one", () => {
  const table = tableWith({ eight_cut: true, card_powers: [power("8", "skips")] });
  assert.deepEqual(powersOf("8", table), [power("8", "clears", "skips")]);
  assert.deepEqual(powersOf("9", table), []);
});

test("a power of one suit stays apart from a named rule", () => {
  const table = tableWith({ eight_cut: true, card_powers: [power("8H", "skips")] });
  assert.deepEqual(powersOf("8", table), [power("8", "clears"), power("8H", "skips")]);
});

test("adding to a named rule keeps it on, and stores only what is added", () => {
  const changes = giving("8", [power("8", "clears", "skips")], tableWith({ eight_cut: true }));
  assert.deepEqual(changes, { card_powers: [power("8", "skips")] });
});

test("taking away what a named rule does switches it off", () => {
  const changes = giving("8", [power("8", "skips")], tableWith({ eight_cut: true }));
  assert.deepEqual(changes, { eight_cut: false, card_powers: [power("8", "skips")] });
});

test("editing one rank of a shared power leaves the others as they were", () => {
  const table = tableWith({ card_powers: [{ cards: ["9", "JK", "J"], does: ["skips"] }] });
  assert.deepEqual(giving("J", [power("J")], table), {
    card_powers: [{ cards: ["9", "JK"], does: ["skips"] }],
  });
});

test("an edited power keeps its place in the list", () => {
  const card_powers = [power("9", "skips"), power("T", "skips"), power("Q", "skips")];
  const changes = giving("T", [power("T", "clears")], tableWith({ card_powers }));
  assert.deepEqual(changes.card_powers, card_powers.with(1, power("T", "clears")));
});

test("a rank reads back as whatever it was given", () => {
  const effects = [["clears"], ["skips"], ["clears", "skips"]];
  for (const before of [{}, { eight_cut: true }, { card_powers: [power("8S", "clears")] }]) {
    for (const wanted of [[], ...effects.map((does) => [power("8", ...does)])]) {
      const after = tableWith({ ...before, ...giving("8", wanted, tableWith(before)) });
      assert.deepEqual(powersOf("8", after), wanted);
    }
  }
});

test("a rule that names one rank is not offered to a second", () => {
  const table = tableWith({ skip_rank: "4" });
  assert.deepEqual(namedPowersOf("4", table), [fourSkips]);
  assert.deepEqual(namedPowersOf("5", table), []);
});

test("switching a rule goes on, and back to the plain game's value", () => {
  assert.deepEqual(switching(fourSkips, tableWith()), { skip_rank: "4" });
  assert.deepEqual(switching(fourSkips, tableWith({ skip_rank: "4" })), { skip_rank: null });
  const table = tableWith({ wild_ranks: ["2", "3"] });
  assert.deepEqual(switching(wildTwos, table), { wild_ranks: ["3"] });
});
