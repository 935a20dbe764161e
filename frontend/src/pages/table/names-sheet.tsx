import { useRef } from "preact/hooks";
import { say } from "../../common/messages";
import { GoldButton } from "../../components/buttons";
import { Avatar, Name } from "../../components/people";
import { Sheet, useSheet } from "../../components/sheet";
import { AddPlayer } from "../../features/roster/add-player";
import { useParty } from "../../transport/party";

/** Adds players. It stays open, so that a whole table can be typed in one go. */
export function NamesSheet() {
  const { view, person } = useParty();
  const { close } = useSheet();
  const form = useRef<HTMLDivElement>(null);
  function finish() {
    // A name that was typed and not added would be lost, so it is added first.
    if (form.current?.querySelector("input")?.value.trim())
      form.current.querySelector("button")?.click();
    else close();
  }
  const done = <GoldButton onClick={finish}>{say("Done")}</GoldButton>;
  return (
    <Sheet title={say("Who is playing?")} note={say("Go clockwise round the table.")} action={done}>
      <div ref={form}>
        <AddPlayer autofocus />
      </div>
      <ul class="chips added">
        {view.seating.map(person).map((each) => (
          <li key={each.id}>
            <Avatar of={each} /> <Name of={each} />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
