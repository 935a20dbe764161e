import { markup, paragraph, say } from "../../common/messages";
import type { Remark, Table } from "../../common/types";
import { Cards } from "../../components/cards";
import { Sheet } from "../../components/sheet";

export function GuideSheet({ table: { title, guide } }: { table: Table }) {
  return (
    <Sheet title={title ?? say("How to play")}>
      <h3 class="label">{say("The cards, weakest first")}</h3>
      <div class="guide-order">
        <Cards cards={guide.order} />
      </div>
      {guide.how_to_play.map((step) => (
        <p>{step}</p>
      ))}
      {guide.rules.map(([name, line]) => (
        <Rule name={name} line={line} />
      ))}
    </Sheet>
  );
}

function Rule({ name, line }: { name: string; line: string }) {
  // Translators: The name of a rule, as a heading at the start of the line that explains it.
  const heading = <strong>{say("{rule}.", { rule: name })}</strong>;
  return <p>{markup("{heading} {explanation}", { heading, explanation: line })}</p>;
}

export function SoFarSheet({ lines }: { lines: Remark[] }) {
  return (
    <Sheet title={say("This hand so far")} note={say("Latest first.")} tall>
      <ol class="so-far">
        {[...lines].reverse().map(({ text, notes = [] }) => (
          <li>
            {text} <b>{paragraph(...notes)}</b>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
