import { useLayoutEffect, useRef } from "preact/hooks";
import type { Snag } from "../../../common/types";
import { Pill } from "../../../components/buttons";
import { useEditing } from "./editing";

/** Says what is wrong, with a button for each way out, and scrolls to where it can be read. */
export function SnagNote({ snag: { sentence, ways_out } }: { snag: Snag }) {
  const { change, isFresh } = useEditing();
  const note = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => note.current?.scrollIntoView({ block: "nearest" }), [sentence]);
  return (
    <div class="snag" ref={note}>
      <p role="alert">{sentence}</p>
      <div class="chips">
        {ways_out.map(({ label, changes }) => (
          <Pill aria-disabled={!isFresh} onClick={() => isFresh && change(changes)}>
            {label}
          </Pill>
        ))}
      </div>
    </div>
  );
}

/** The snag, if the last change was made at this place and caused one. */
export function SnagAt({ place }: { place: string }) {
  const { caused, leave } = useEditing();
  useLayoutEffect(() => () => leave(place), [place]);
  return caused?.place === place ? <SnagNote snag={caused.snag} /> : null;
}
