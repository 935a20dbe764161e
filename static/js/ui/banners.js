import { html } from "../html.js";
import { useParty } from "../party.js";
import { counted } from "../words.js";
import { Name } from "./people.js";

/** Says so when the screen may be out of date. */
export function LineBanner() {
  const { live, trouble, waiting } = useParty();
  const taps = waiting.length ? ` ${counted(waiting.length, "tap")} will be sent.` : "";
  const why = trouble || (!live && "Reconnecting…");
  return html`<div role="status">${why && html`<p class="offline">${why}${taps}</p>`}</div>`;
}

/** Asks whoever may answer whether a new phone is who it says it is. */
export function ClaimBanner() {
  const { view, you, me, person, send } = useParty();
  const claim = view.claims.find(
    ({ id, player }) => you.host || (id !== you.claim && (me?.vouches || player === me?.id)),
  );
  if (!claim) return null;
  const answer = (/** @type {string} */ type) => () => send(type, { claim: claim.id });
  return html`
    <div class="banner" role="alert">
      <p>A new phone wants to be <${Name} of=${person(claim.player)} />. Is that right?</p>
      <div class="chips">
        ${you.host && view.claims.length > 1 && html`<button class="pill" onClick=${() => send("open_seats")}>Let everyone back in</button>`}
        ${you.host && claim.id !== you.claim && html`<button class="pill" onClick=${answer("bar")}>Bar it</button>`}
        <button class="pill" onClick=${answer("decline_claim")}>No</button>
        <button class="pill solid" onClick=${answer("approve_claim")}>Yes, let it</button>
      </div>
    </div>`;
}

/**
 * Leads on from a party whose crew has started another.
 * @param {{page?: string}} props
 */
export function NextPartyBanner({ page }) {
  const { view, you, me, playAgain } = useParty();
  if (!view.screen.doors.moved_on) return null;
  const known = me || you.host;
  return html`
    <div class="banner" role="status">
      <p>The crew has started another party. ${!known && "Ask them for its code."}</p>
      ${known && html`<button class="pill solid" onClick=${() => playAgain(page)}>Go to it</button>`}
    </div>`;
}
