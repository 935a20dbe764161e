import { type ComponentChildren, Fragment, type FunctionComponent } from "preact";
import { classes } from "../../common/classes";
import { say } from "../../common/messages";
import { Avatar, Name } from "../../components/people";
import { useNow } from "../../transport/clock";
import { useParty } from "../../transport/party";

const LINGER_MS = 1500;

type Stage = "ready" | "going" | "stopped";

/**
 * A Waterfall or a Chain of Command as it runs. Each player stops a moment after the one before.
 * @param props `Frame` goes round all that it shows.
 */
export function Round({
  personal,
  Frame = Fragment,
}: {
  personal?: (stageOf: (id: string) => Stage) => ComponentChildren;
  Frame?: FunctionComponent;
}) {
  const { view, person } = useParty();
  const { round } = view.screen.power;
  const ends = round?.starts ? round.starts + round.length + LINGER_MS : 0;
  const now = useNow(ends, 100);
  if (!round?.starts || now >= ends) return null;
  const { order, name, length } = round;
  const elapsed = now - round.starts;
  const share = (id: string) => (length * (order.indexOf(id) + 1)) / order.length;
  const stageOf: (id: string) => Stage = (id) =>
    elapsed < 0 ? "ready" : elapsed < share(id) ? "going" : "stopped";
  return (
    <section class="moment round" aria-label={name} tabIndex={personal && 0}>
      <Frame>
        <p class="label">{name}</p>
        <h2>
          {elapsed < 0 ? Math.ceil(-elapsed / 1000) : elapsed < length ? say("Go!") : say("Done!")}
        </h2>
        {personal?.(stageOf)}
        <ol class={classes(order.length > 6 && "long")}>
          {order.map((id) => (
            <li class={stageOf(id)} style={{ "--left": 1 - Math.max(0, elapsed) / share(id) }}>
              <Avatar of={person(id)} />
              <Name of={person(id)} />
              {stageOf(id) === "stopped" && <small>{say("Stop")}</small>}
            </li>
          ))}
        </ol>
      </Frame>
    </section>
  );
}
