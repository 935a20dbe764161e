import { html } from "../../html.js";
import { useParty } from "../../party.js";
import { FirstScanHelp } from "../../ui/first-scan.js";
import { Invite } from "../../ui/invite.js";
import { useMode } from "../mode.js";
import { DrinkQuestion } from "../power/drink.js";
import { DecreesInForce } from "../power/in-force.js";
import { AddPlayer } from "../table-tab.js";
import { Briefing } from "./briefing.js";
import { Calls, Draw } from "./calls.js";
import { Finale } from "./finale.js";
import { MeStrip, TitleCard } from "./me.js";
import { Awaited, Names } from "./names.js";

export function Now() {
  const { view, me, person } = useParty();
  const { keepsScore } = useMode();
  const player = keepsScore ? undefined : me;
  const { president } = view.screen;
  if (view.phase === "lobby") return html`<${Lobby} />`;
  if (view.phase === "over") return html`<${Finale} />`;
  // In play the names come first, so that nothing above them can push them about.
  if (view.phase === "playing") {
    return html`
      ${player && html`<${MeStrip} me=${player} />`}
      <${Names} />
      <${DrinkQuestion} />
      <${Briefing} me=${player}><${Calls} /><//>`;
  }
  return html`
    ${player && (player.title ? html`<${TitleCard} of=${player} />` : html`<${MeStrip} me=${player} />`)}
    ${!player && president && html`<${TitleCard} of=${person(president)} named />`}
    <${DrinkQuestion} />
    <${Draw} />
    <${Briefing} me=${player}><${DecreesInForce} /><//>
    <${Names} />
    <${Calls} />`;
}

function Lobby() {
  const { view, me, mayAct } = useParty();
  const { keepsScore } = useMode();
  const player = keepsScore ? undefined : me;
  const ranked = view.players.some(({ place }) => place);
  const adding = keepsScore && !ranked;
  const alone = !keepsScore && view.seating.length < 2;
  return html`
    ${alone ? html`<${Invite} />` : player && html`<${player.title ? TitleCard : MeStrip} me=${player} of=${player} />`}
    ${!keepsScore && html`<${FirstScanHelp} />`}
    <${DrinkQuestion} />
    ${mayAct && adding && html`<${AddPlayer} />`}
    <${Draw} />
    ${!ranked && !alone && html`<${Names} />`}
    <${Awaited} />
    <${Briefing} me=${player} />
    ${ranked && html`<${Names} />`}
    ${mayAct && !adding && html`<${AddPlayer} />`}
    <${Calls} />`;
}
