/** @import { Ledger, PenaltyLine } from "../../types.js" */
import { html } from "../../html.js";
import { useFetched } from "../../line/fetched.js";
import { useParty } from "../../party.js";
import { Name } from "../../ui/people.js";
import { Sheet } from "../../ui/sheet.js";
import { counted, ownPenalty, penalties, sharedPenalty } from "../../words.js";
import { useMode } from "../mode.js";
import { usePowers } from "./powers.js";

/** @returns {Ledger | undefined} */
export function useLedger() {
  const { code, version } = useParty().view;
  return useFetched(`/ui/parties/${code}/ledger`, version);
}

/** A list, never a league: nothing ranks penalties. */
export function LedgerSheet() {
  const { view, me } = useParty();
  const { keepsScore } = useMode();
  const lines = useLedger()?.lines ?? [];
  const owner = keepsScore ? undefined : me;
  const mine = lines.filter(({ player }) => player === owner?.id);
  const others = lines.filter(({ player }) => player !== owner?.id);
  const total = () =>
    view.settings.drinks && owner?.drink !== "none"
      ? `${counted(owner?.sips ?? 0, "sip")}, ${counted(owner?.marks ?? 0, "mark")}`
      : penalties((owner?.sips ?? 0) + (owner?.marks ?? 0));
  /**
   * @param {string} heading
   * @param {PenaltyLine[]} list
   */
  const section = (heading, list) =>
    list.length > 0 &&
    html`
      <section>
        <h3 class="label">${heading}</h3>
        <ol class="log">${list.map((line) => html`<${Entry} key=${line.id} line=${line} own=${list === mine} />`)}</ol>
      </section>`;
  return html`
    <${Sheet} title="Penalties" tall note="They never change the points, and any can be declined.">
      ${section(`Yours · ${total()}`, mine)} ${section("Round the table", others)}
      ${!lines.length && html`<p class="empty">None yet.</p>`}
    <//>`;
}

/** @param {{line: PenaltyLine, own: boolean}} props */
function Entry({ line, own }) {
  const { person, send } = useParty();
  const { enforcer, speaksFor, as } = usePowers();
  const { id, player, why, waivable, lifted } = line;
  return html`
    <li>
      <span class="row-text">
        ${own ? html`<strong>${ownPenalty(line)}</strong>` : html`<${Name} of=${person(player)} /> · ${sharedPenalty(line)}`}
        <small>${why}</small>
      </span>
      ${lifted && html`<small>${lifted === "waived" ? "Waived" : "Declined"}</small>`}
      ${waivable && enforcer && html`<button class="undo" onClick=${() => send("waive", { penalty: id, ...as(enforcer) })}>Waive</button>`}
      ${!lifted && speaksFor(player) && html`<button class="undo" onClick=${() => send("decline", { penalty: id })}>Decline</button>`}
    </li>`;
}
