/** @import { Person } from "../../types.js" */
import { classes, html } from "../../html.js";
import { useParty } from "../../party.js";
import { Avatar, Crown, Name } from "../../ui/people.js";
import { ordinal, scoreIn, signed } from "../../words.js";

/**
 * A title, dealt as a card whenever it changes. It is `named` when it is not the reader's own.
 * @param {{of: Person, named?: boolean}} props
 */
export function TitleCard({ of: me, named }) {
  const { screen } = useParty().view;
  const first = me.place === 1;
  return html`
    <section class=${classes("me-card", first && "first")} key="${screen.term} ${me.place}">
      <span class="index" aria-hidden="true">${me.place}<br />♠</span>
      ${first ? html`<${Crown} />` : html`<${Avatar} of=${me} />`}
      <h2>${named ? html`<${Name} of=${me} /> is ${me.title}` : me.title}</h2>
      <p><${Record} me=${me} /></p>
    </section>`;
}

/** @param {{me: Person}} props */
export function MeStrip({ me }) {
  const { view } = useParty();
  const aside = me.status === "in" ? me.title : { away: "On a break", left: "Left" }[me.status];
  return html`
    <section class="row me-strip">
      <${Avatar} of=${me} />
      <div class="row-text">
        <p><${Name} of=${me} />${aside && ` · ${aside}`}</p>
        <small>${view.phase === "lobby" ? "You’re in!" : html`<${Record} me=${me} />`}</small>
      </div>
    </section>`;
}

/** @param {{me: Person}} props */
function Record({ me }) {
  const { unit, hand_in_match } = useParty().view.screen;
  const hand = hand_in_match - 1;
  const last =
    me.finish && (me.finish === 1 ? `Won hand ${hand}` : `${ordinal(me.finish)} in hand ${hand}`);
  const gained = me.gained !== undefined && html`<strong>${signed(me.gained)}</strong>${" · "}`;
  return html`${last && `${last} · `}${gained}${scoreIn(me.score, unit)}`;
}
