/** @import { LogItem } from "../../types.js" */
import { useEffect, useState } from "../../../vendor/hooks.js";
import { html } from "../../html.js";
import { useNow } from "../../line/clock.js";
import { useParty } from "../../party.js";
import { Round } from "../../ui/round.js";
import { SteadyButton } from "../../ui/steady.js";
import { ownPenalty, sharedPenalty } from "../../words.js";
import { useMode } from "../mode.js";
import { useNotices, usePowers } from "./powers.js";

/** A scorekeeper's phone lies on the table for all to see, so it has no owner here. */
function useOwnNotices() {
  const { me } = useParty();
  const { keepsScore } = useMode();
  return useNotices().filter(({ line }) => !keepsScore && line.player === me?.id);
}

/** What I just got and why. It goes by itself: nothing needs ticking off. */
export function Notices() {
  const { view, me, person, send } = useParty();
  const { keepsScore } = useMode();
  const notices = useNotices();
  const ours = keepsScore
    ? notices.filter(({ line }) => !person(line.player).phone)
    : notices.filter(({ line }) => line.player === me?.id);
  const now = useNow(ours[0]?.until, 1000);
  const lines = ours
    .filter(({ until, line }) => until > now && line.reason !== "round")
    .map(({ line }) => line);
  useEffect(() => {
    if (lines.length && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }, [ours[0]?.line.id]);
  const forfeits = lines.filter(({ reason }) => reason === "forfeit").slice(0, 1);
  // One after another they add up. A scorekeeper sees only the latest player's.
  const counting = lines.filter(({ reason }) => reason !== "forfeit");
  const latest = counting.filter(({ player }) => player === counting[0].player);
  const forAll = keepsScore && latest[0]?.reason === "social";
  return [forfeits, forAll ? [] : latest]
    .filter((group) => group.length)
    .map((group) => {
      const total = (/** @type {"count" | "sips"} */ part) =>
        group.reduce((sum, line) => sum + (line[part] ?? 0), 0);
      const sum = { ...group[0], count: total("count"), sips: total("sips") };
      const capped = view.settings.drinks && me?.drink !== "none" && sum.sips < sum.count;
      const what = keepsScore
        ? `${person(sum.player).name}: ${sharedPenalty(sum)}`
        : ownPenalty(sum);
      const whys = [
        ...new Set(group.map(({ why }) => why)),
        ...(capped && !keepsScore ? ["past the limit, only marks"] : []),
      ];
      const decline = () => Promise.all(group.map(({ id }) => send("decline", { penalty: id })));
      return html`
      <div class="news notice" role="alert" key=${sum.id}>
        <p><strong>${what}</strong> · ${whys.join(" · ")}</p>
        <button class="undo" onClick=${decline}>Decline</button>
      </div>`;
    });
}

/** @param {{item: LogItem}} props */
export function WaiveButton({ item }) {
  const { send } = useParty();
  const { enforcer, as } = usePowers();
  const called = useNotices().find(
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
