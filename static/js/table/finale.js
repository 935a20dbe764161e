import { html } from "../html.js";
import { useParty } from "../party.js";
import { Awards, LeagueLink, RecapChart, useRecap } from "../story/recap.js";
import { ShareButton } from "../story/share.js";
import { Podium } from "../ui/podium.js";
import { useShrunkToFit } from "./fitting.js";

export function Finale() {
  const { view, you, refusal, playAgain } = useParty();
  const recap = useRecap();
  const story = useShrunkToFit(recap.hands.length && recap);
  return html`
    <div class="finale">
      <div class="stack">
        <${Podium} recap=${recap} />
        <div class="chips centred">
          <${ShareButton} recap=${recap} />
          <${LeagueLink} class="pill" />
          ${view.ended && you.host && html`<button class="pill" onClick=${() => playAgain("/table")}>Play again</button>`}
        </div>
        ${refusal && html`<p class="problem" role="alert">${refusal.message}</p>`}
      </div>
      <div class="finale-story" ref=${story}><${RecapChart} recap=${recap} /><${Awards} recap=${recap} /></div>
    </div>`;
}
