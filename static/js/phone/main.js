import { useEffect, useState } from "../../vendor/hooks.js";
import { html } from "../html.js";
import { useRemembered } from "../memory.js";
import { showParty, useParty } from "../party.js";
import { ClaimBanner, LineBanner, NextPartyBanner } from "../ui/banners.js";
import { Moment } from "../ui/moment.js";
import { RevolutionBanner } from "../ui/ruling.js";
import { useSheet } from "../ui/sheet.js";
import { useWakeLock } from "../ui/wake-lock.js";
import { spaced } from "../words.js";
import { Join } from "./join.js";
import { ModeContext } from "./mode.js";
import { News } from "./news.js";
import { MainButton } from "./now/main-button.js";
import { Now } from "./now/now.js";
import { MyRound, Notices } from "./power/notices.js";
import { RoundRequest } from "./power/offers.js";
import { QuickCalls } from "./power/quick-calls.js";
import { RulesTab } from "./rules-tab.js";
import { ScoresTab } from "./scores-tab.js";
import { InviteSheet } from "./sheets/links.js";
import { TableTab } from "./table-tab.js";

const TABS = { Now, Table: TableTab, Rules: RulesTab, Scores: ScoresTab };

function Phone() {
  const { view, you, me } = useParty();
  const [mode, rememberMode] = useRemembered(`mode:${view.code}`, "player");
  const stayOn = useWakeLock();
  // A party that has ended opens on its recap, until someone asks for a seat.
  const [wantsSeat, setWantsSeat] = useState(false);
  const looksOn = mode === "watcher" || (mode === "scorekeeper" && you.host);
  const unseated = !me && !looksOn && (!view.ended || wantsSeat);
  /** @param {string} next */
  function setMode(next) {
    setWantsSeat(next === "player");
    rememberMode(next);
  }
  return html`
    <${ModeContext.Provider} value=${{ keepsScore: mode === "scorekeeper", setMode, stayOn }}>
      <${LineBanner} />
      ${unseated ? html`<${Join} />` : html`<${AtTheTable} />`}
    <//>`;
}

function AtTheTable() {
  const { view } = useParty();
  const { open } = useSheet();
  const [tab, setTab] = useState(/** @type {keyof typeof TABS} */ ("Now"));
  const { term } = view.screen;
  useEffect(() => {
    if (term && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  }, [term]);
  useEffect(() => void (view.ended && setTab("Now")), [view.ended]);
  // A new stage of the hand starts at the top of the screen.
  const stage = tab === "Now" ? `${view.hand} ${term} ${view.phase === "playing"}` : tab;
  useEffect(() => {
    for (const scroller of [window, document.querySelector("main")]) scroller?.scrollTo(0, 0);
  }, [stage]);
  return html`
    <div class="phone">
      <header class="top">
        <h1>${view.screen.heading}</h1>
        <button class="pill" onClick=${() => open(html`<${InviteSheet} />`)}>
          Invite · ${spaced(view.code)}
        </button>
      </header>
      <main class="page" tabindex="0"><${TABS[tab]} /></main>
      <aside class="dock" aria-label="Latest">
        <${ClaimBanner} />
        <${RoundRequest} />
        ${!view.ended && html`<${NextPartyBanner} /><${Notices} />`}
        <${RevolutionBanner} />
        ${tab === "Now" && html`<${QuickCalls} />`}
        <${News} passing=${tab !== "Now"} />
        ${tab === "Now" && html`<${MainButton} />`}
      </aside>
      <${Moment} />
      <${MyRound} />
      <nav class="tabs">
        ${Object.keys(TABS).map(
          (name) => html`
            <button aria-current=${name === tab ? "page" : null}
              onClick=${() => setTab(/** @type {keyof typeof TABS} */ (name))}>
              ${name}
            </button>`,
        )}
      </nav>
    </div>`;
}

showParty(Phone);
