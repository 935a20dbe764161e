import { html } from "../../html.js";
import { useParty } from "../../party.js";
import {
  Awards,
  LeagueLink,
  NightsDecrees,
  RecapChart,
  useBoard,
  useRecap,
} from "../../story/recap.js";
import { ShareButton } from "../../story/share.js";
import { Podium } from "../../ui/podium.js";
import { Standings } from "../standings.js";
import { Calls } from "./calls.js";

/** The recap, when a match or the party has ended. */
export function Finale() {
  const { view, you, send } = useParty();
  const recap = useRecap();
  const rest = useBoard(recap).filter(({ position }) => position > 3);
  return html`
    <${Podium} recap=${recap} />
    <div class="chips centred">
      <${ShareButton} recap=${recap} />
      ${view.ended && html`<${LeagueLink} class="pill" />`}
      ${!view.ended && you.host && html`<button class="pill" onClick=${() => send("end_party")}>End the party</button>`}
    </div>
    ${!view.ended && html`<${Calls} />`}
    <${Standings} people=${rest} />
    <${Awards} recap=${recap} />
    <${RecapChart} recap=${recap} />
    <${NightsDecrees} recap=${recap} />`;
}
