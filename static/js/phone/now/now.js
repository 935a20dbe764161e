import { html } from "../../html.js";
import { useParty } from "../../party.js";
import { Invite } from "../../ui/invite.js";
import { Podium } from "../../ui/podium.js";
import { useMode } from "../mode.js";
import { Standings } from "../scores-tab.js";
import { AddPlayer } from "../table-tab.js";
import { Briefing } from "./briefing.js";
import { Calls, Draw } from "./calls.js";
import { MeCard, MeStrip } from "./me.js";
import { Names } from "./names.js";

export function Now() {
  const { view, me, mayAct, can } = useParty();
  const { keepsScore } = useMode();
  const player = keepsScore ? undefined : me;
  if (view.phase === "over") return html`<${Podium} /><${Standings} from=${4} /><${Calls} />`;
  // In play the names come first, so that nothing above them can push them about.
  if (view.phase === "playing") {
    return html`
      ${player && html`<${MeStrip} me=${player} />`}
      <${Names} />
      <${Briefing} me=${player} />
      <${Calls} />`;
  }
  const gathering = view.phase === "lobby";
  return html`
    ${player && html`<${player.title ? MeCard : MeStrip} me=${player} />`}
    ${gathering && keepsScore && mayAct && html`<${AddPlayer} />`}
    ${can("draw") && html`<${Draw} />`}
    ${gathering && html`<${Names} />`}
    <${Briefing} me=${player} />
    ${!gathering && html`<${Names} />`}
    <${Calls} />
    ${gathering && html`<${Invite} />`}`;
}
