/** @import { Person } from "../types.js" */
import { html } from "../html.js";
import { useParty } from "../party.js";
import { Sheet, useSheet } from "../ui/sheet.js";
import { SwitchRow } from "../ui/switch-row.js";
import { counted } from "../words.js";
import { HostLinkSheet } from "./sheets/links.js";
import { Option, useSendAndClose } from "./sheets/sending.js";

export function HostControls() {
  const { view, send } = useParty();
  const { open } = useSheet();
  const { guards, barred } = view.screen.doors;
  const underWay = view.phase === "playing" || (view.phase !== "over" && view.screen.last_hand);
  const guard = (/** @type {string} */ key) => (/** @type {boolean} */ on) =>
    send("set_guards", { [key]: on });
  return html`
    <section>
      <h2 class="label">Host</h2>
      <div class="rows">
        ${
          underWay &&
          html`
            <${Option} title="End the match now" note="Straight to the podium." onClick=${() => send("end_match")} />
            <${Option} title="Start a new match" note="Points and ranks start again." onClick=${() => send("new_match")} />`
        }
        <${Option} title="Host link" note="Makes another device a host." onClick=${() => open(html`<${HostLinkSheet} />`)} />
        <${Option} title="Let everyone back in" note="If the phones have forgotten their seats." onClick=${() => send("open_seats")} />
        <${SwitchRow} title="Lock the party" note="Nobody new joins, and only a host gives out seats."
          on=${guards.locked} onChange=${guard("locked")} />
        <${SwitchRow} title="Own taps only" note="Only hosts record for anyone else."
          on=${guards.own_taps_only} onChange=${guard("own_taps_only")} />
        ${barred > 0 && html`<${Option} title="Lift the bar on ${counted(barred, "device")}" onClick=${() => send("lift_bars")} />`}
      </div>
    </section>`;
}

export function NewHostOffer() {
  const { view, me } = useParty();
  const { open } = useSheet();
  if (!me || view.screen.doors.voteless.includes(me.id)) return null;
  return html`<${Option} title="Name a new host" note="If the host’s phone is dead or gone." onClick=${() => open(html`<${NewHostSheet} />`)} />`;
}

function NewHostSheet() {
  const { view, people } = useParty();
  const sendAndClose = useSendAndClose();
  const { backers, votes_needed } = view.screen.doors;
  const candidates = people.filter(
    ({ phone, host, status }) => phone && !host && status !== "left",
  );
  const option = (/** @type {Person} */ { id, name }) => html`
    <${Option} title=${name} note="${backers[id]?.length ?? 0} of ${votes_needed} votes"
      onClick=${() => sendAndClose("propose_host", { player: id })} />`;
  return html`
    <${Sheet} title="Name a new host" note="It takes most of the players, each on their own phone.">
      <div class="rows">${candidates.map(option)}</div>
    <//>`;
}
