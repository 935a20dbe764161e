/** @import { LogItem, PenaltyLine } from "../../types.js" */
import { useEffect, useState } from "../../../vendor/hooks.js";
import { html } from "../../html.js";
import { useHasPassed } from "../../line/clock.js";
import { useParty } from "../../party.js";
import { Round } from "../../ui/round.js";
import { SteadyButton } from "../../ui/steady.js";
import { ownPenalty } from "../../words.js";
import { useMode } from "../mode.js";
import { usePowers } from "./powers.js";

/** A scorekeeper's phone lies on the table for all to see, so it has no owner here. */
function useOwnNotices() {
  const { view, me } = useParty();
  const { keepsScore } = useMode();
  return view.screen.court.notices.filter(({ line }) => !keepsScore && line.player === me?.id);
}

/** What I just got and why. It goes by itself: nothing needs ticking off. */
export function Notices() {
  const mine = useOwnNotices();
  const latest = mine.find(({ line }) => !["forfeit", "round"].includes(line.reason));
  const forfeit = mine.find(({ line }) => line.reason === "forfeit");
  return [forfeit, latest].map(
    (notice) => notice && html`<${Notice} key=${notice.line.id} ...${notice} />`,
  );
}

/** @param {{line: PenaltyLine, until: number}} props */
function Notice({ line, until }) {
  const { send } = useParty();
  const gone = useHasPassed(until);
  useEffect(() => {
    if (!gone && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }, []);
  if (gone) return null;
  return html`
    <div class="news notice" role="alert">
      <p><strong>${ownPenalty(line)}</strong> · ${line.why}</p>
      <button class="undo" onClick=${() => send("decline", { penalty: line.id })}>Decline</button>
    </div>`;
}

/** @param {{item: LogItem}} props */
export function WaiveButton({ item }) {
  const { send } = useParty();
  const { court, enforcer, as } = usePowers();
  const called = court.notices.find(
    ({ line }) => line.waivable && item.penalties?.includes(line.id),
  );
  return html`
    <${SteadyButton} class="undo" meaning=${item.entry} hidden=${!enforcer || !called}
      onClick=${() => send("waive", { penalty: called?.line.id, ...as(enforcer) })}>Waive<//>`;
}

export function MyRound() {
  const { view, send } = useParty();
  const { round } = view.screen.court;
  const [closed, setClosed] = useState(/** @type {number | null | undefined} */ (null));
  const line = useOwnNotices().find(
    (each) => each.line.reason === "round" && each.until > (round?.starts ?? 0),
  )?.line;
  if (!round || closed === round.starts) return null;
  const mine = line && round.order.includes(line.player) ? line : undefined;
  function leave() {
    if (mine) send("decline", { penalty: mine.id });
    setClosed(round?.starts);
  }
  const going = mine?.sips ? "Sip slowly" : "Hand up";
  const orders = { ready: `Get ready: ${going.toLowerCase()}`, going, stopped: "You can stop" };
  /** @param {(id: string) => keyof typeof orders} stageOf */
  const personal = (stageOf) => html`
    <div class="round-own">
      <strong role="status">${mine && orders[stageOf(mine.player)]}</strong>
      <button class="pill" onClick=${leave}>${mine ? "Sit this out" : "Hide"}</button>
    </div>`;
  return html`<${Round} personal=${personal} />`;
}
