import { useRemembered } from "../../common/storage";
import { Icon } from "../../components/icon";
import { Ruling } from "../../features/rules/ruling";
import { useHasPassed } from "../../transport/clock";
import { useParty } from "../../transport/party";

/** Announces a decree, a social or a ruling. A tap puts it away, and never lands on what is under it. */
export function Moment() {
  const { code, screen } = useParty().view;
  const { moment } = screen.power;
  // Remembered, because it is drawn afresh over each sheet.
  const [dismissed, dismiss] = useRemembered(`dismissed:${code}`, 0);
  if (useHasPassed(moment?.until) || !moment || dismissed === moment.entry) return null;
  return (
    <div
      class={`moment moment-${moment.kind}`}
      key={moment.entry}
      aria-hidden="true"
      onClick={() => dismiss(moment.entry)}
    >
      <span class="moment-close">
        <Icon name="x" />
      </span>
      <p class="label">{moment.kicker ?? moment.stamp}</p>
      {moment.ruling ? (
        <Ruling answer={moment.ruling} />
      ) : (
        <>
          <h2 dir="auto">{moment.headline}</h2>
          <p dir="auto">{moment.scroll?.text ?? moment.story}</p>
        </>
      )}
    </div>
  );
}
