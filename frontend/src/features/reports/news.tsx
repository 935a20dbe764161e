import type { FunctionComponent } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "../../common/classes";
import { say, sayN } from "../../common/messages";
import { Button } from "../../components/buttons";
import { latestNews } from "../../components/latest";
import { TimelineSheet, WaitingTapsSheet } from "../../components/lazy-sheets";
import { SteadyButton } from "../../components/steady-button";
import { useTapInWords } from "../../components/tap-in-words";
import { useParty } from "../../transport/party";
import { WaiveButton } from "../penalties/waive-button";

const Clamped: FunctionComponent = ({ children }) => (
  <span class="two-lines news-words">{children}</span>
);

/**
 * What just happened, with its Undo, or else the taps that wait to be sent.
 * @param props If it is `passing`, it shows and then goes. `Words` keeps long news within bounds.
 */
export function News({
  passing,
  Words = Clamped,
}: {
  passing?: boolean;
  Words?: FunctionComponent;
}) {
  const { view, mayUndo, send, waiting, live, trouble } = useParty();
  const item = latestNews(view);
  const seen = useRef(item.entry);
  if (!passing) seen.current = item.entry;
  if (waiting.length && (!live || trouble)) return <WaitingTaps Words={Words} />;
  const hidden = (!item.text || (passing && seen.current === item.entry)) && !waiting.length;
  return (
    <div class={classes("news", passing && "passing")} hidden={hidden} key={passing && item.entry}>
      <Button class="news-text" opens={<TimelineSheet />}>
        <span class="unseen">{say("What happened:")}</span>{" "}
        <Words>{waiting.length ? say("Sending…") : item.text}</Words>
      </Button>
      <WaiveButton item={item} />
      <SteadyButton
        class="undo"
        meaning={item.entry}
        hidden={!mayUndo(item) || waiting.length > 0}
        onClick={() => send("undo", { entry: item.entry })}
      >
        {say("Undo")}
      </SteadyButton>
    </div>
  );
}

/** Names the latest, and offers to take it back. */
function WaitingTaps({ Words }: { Words: FunctionComponent }) {
  const { waiting, takeBack } = useParty();
  const latest = waiting[waiting.length - 1];
  const tap = useTapInWords()(latest);
  const earlier = waiting.length - 1;
  return (
    <div class="news waiting-taps">
      <Button class="news-text" opens={<WaitingTapsSheet />}>
        <Words>
          {earlier
            ? sayN(
                earlier,
                "Waiting: {tap}, after {count} other tap",
                "Waiting: {tap}, after {count} other taps",
                { tap },
              )
            : say("Waiting: {tap}", { tap })}
        </Words>
      </Button>
      <button type="button" class="undo" onClick={() => takeBack(latest.id)}>
        {say("Take back")}
      </button>
    </div>
  );
}
