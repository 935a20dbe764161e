/** @import { League, Member } from "./member.js" */
import "../offline.js";
import { useState } from "../../vendor/hooks.js";
import { render } from "../../vendor/preact.js";
import { boot, mount, urlOf } from "../boot.js";
import { classes, html } from "../html.js";
import { useFetched } from "../line/fetched.js";
import { Avatar, Crown, Name } from "../ui/people.js";
import { Sheets, useSheet } from "../ui/sheet.js";
import { averagePlace, counted } from "../words.js";
import { MemberSheet } from "./member.js";

function AllTime() {
  const [changes, setChanges] = useState(0);
  /** @type {League | undefined} */
  const league = useFetched(`/ui/parties/${boot.code}/league`, changes);
  return html`
    <main class="welcome league">
      <nav><a class="pill" href=${urlOf(`/p/${boot.code}`)} onClick=${goBack}>‹ Back to the party</a></nav>
      <header class="welcome-head">
        <${Crown} />
        <h1>All-time table</h1>
        <p>${league ? extentOf(league) : "Counting…"}</p>
      </header>
      <ol class="rows standings">
        ${league?.members.map(
          (member) =>
            html`<${Row} key=${member.person} member=${member} league=${league} onChange=${() => setChanges(changes + 1)} />`,
        )}
      </ol>
      <p class="note">
        Every hand moves a rating by whom you beat, at a table of any size. It starts at 1000, and
        rises as it grows surer of you. Tap a name for the head to head.
      </p>
      <p class="note">“Play again” starts the crew’s next party, and its hands count here too.</p>
    </main>`;
}

/**
 * The table screen leads here too.
 * @param {Event} event
 */
function goBack(event) {
  if (!document.referrer.includes(`/p/${boot.code}`) || history.length < 2) return;
  event.preventDefault();
  history.back();
}

/** @param {League} league */
const extentOf = ({ nights, members }) =>
  nights
    ? `${counted(nights, "night")} · ${counted(members.length, "player")}`
    : "It starts with the first hand.";

/** @param {{member: Member, league: League, onChange: () => void}} props */
function Row(props) {
  const { member, league } = props;
  const { open } = useSheet();
  const mine = member.player !== null && member.player === boot.you.player;
  return html`
    <li>
      <button class=${classes("row option", mine && "mine")} onClick=${() => open(html`<${MemberSheet} ...${props} />`)}>
        <span class="position">${league.members.findIndex(({ rating }) => rating === member.rating) + 1}</span>
        <${Avatar} of=${member} />
        <span class="row-text">
          <${Name} of=${member} />
          <small>${counted(member.nights, "night")} · average ${averagePlace(member)}</small>
          <small>${counted(member.matches_won, "match", "matches")} won</small>
        </span>
        <strong class="score"><span class="unseen">Rating </span>${member.rating}</strong>
      </button>
    </li>`;
}

render(html`<${Sheets}><${AllTime} /><//>`, mount);
