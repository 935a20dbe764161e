/** @import { Call, Person } from "../../types.js" */
import { useState } from "../../../vendor/hooks.js";
import { html } from "../../html.js";
import { useParty } from "../../party.js";
import { PersonPicker } from "../../ui/people.js";
import { Segments } from "../../ui/segments.js";
import { Sheet, useSheet } from "../../ui/sheet.js";
import { useMode } from "../mode.js";
import { useSendAndClose } from "../sheets/sending.js";
import { WhoSheet } from "../sheets/upsets.js";
import { usePowers } from "./powers.js";

/** @returns {Call[]} */
export function usePenaltyCalls() {
  const { view, me, person, can, send } = useParty();
  const { givers, enforcer, as } = usePowers();
  const { keepsScore } = useMode();
  const { open } = useSheet();
  const own = me && !keepsScore;
  const notDealer = view.seating.filter((id) => id !== view.dealer).map(person);
  /**
   * @param {string} reason
   * @param {string} title
   */
  const who =
    (reason, title, people = view.seating.map(person), fields = {}) =>
    () =>
      open(
        html`<${WhoSheet} title=${title} type="penalise" people=${people} fields=${{ reason, ...fields }} />`,
      );
  const mine = (/** @type {string} */ reason) => () => send("penalise", { player: me?.id, reason });
  const playing = me && view.screen.dealt_in.includes(me.id) && !me.exit;
  return [
    ["I passed", can("pass") && own && playing, mine("pass")],
    ["I was skipped", can("skip") && own && playing, mine("skip")],
    ["Passed", can("pass") && !own, who("pass", "Who passed?")],
    ["Skipped", can("skip") && !own, who("skip", "Who was skipped?")],
    ["Hand out", givers.length, () => open(html`<${GiveSheet} />`)],
    ["Touched the cards", can("touch"), who("touch", "Who touched the cards?", notDealer)],
    [
      "Settle a touch for a penalty",
      can("swap") && enforcer,
      who("touch", "Who touched the cards?", notDealer, as(enforcer)),
    ],
    ["Picked up early", can("early_touch"), who("early_touch", "Who picked up early?", notDealer)],
    [
      "Dead pile",
      can("social") && view.phase === "playing",
      () => open(html`<${DeadPileSheet} />`),
    ],
  ];
}

function GiveSheet() {
  const { me, people, person } = useParty();
  const { holders, givers, as } = usePowers();
  const sendAndClose = useSendAndClose();
  const [giver, setGiver] = useState(givers[0]);
  const [count, setCount] = useState(1);
  const targets = people.filter(
    ({ id, place }) => id !== giver && (place ?? 0) >= holders.reach[giver],
  );
  const give = (/** @type {Person} */ { id }) =>
    sendAndClose("give", { player: id, count, ...as(giver) });
  return html`
    <${Sheet} title="Hand out penalties">
      ${
        givers.some((id) => id !== me?.id) &&
        html`<${Segments} label="From" options=${givers.map((id) => [id, person(id).name])} value=${giver} onChange=${setGiver} />`
      }
      <${Segments} label="How many" options=${[1, 2, 3].map((each) => [each, each])} value=${count} onChange=${setCount} />
      <h3 class="label">To</h3>
      <${PersonPicker} people=${targets} onPick=${give} />
    <//>`;
}

function DeadPileSheet() {
  const { view, person } = useParty();
  const sendAndClose = useSendAndClose();
  const pay = () => sendAndClose("social", { dead_pile: true });
  return html`
    <${Sheet} title="Dead pile"
      note="Four of a rank show only because an old pile was not cleared away. Last place pays, instead of everyone."
      action=${html`<button class="gold" onClick=${pay}>${person(view.dealer ?? "").name} pays</button>`} />`;
}
