import { say } from "../../common/messages";
import { Pill, SolidPill } from "../../components/buttons";
import { CutSheet } from "../../components/lazy-sheets";
import { useParty } from "../../transport/party";

/** Offers the ways to settle the first ranks, at a table that cuts for them. */
export function Draw() {
  const { can, send } = useParty();
  if (!can("draw")) return null;
  return (
    <section class="banner">
      <p>
        {/* Translators: Each player cuts the pack. "They" in the next sentence is the ranks. */}
        <strong>{say("Cut for first ranks.")}</strong> {say("They pick the dealer and the seats.")}
      </p>
      <div class="chips">
        <Pill opens={<CutSheet />}>{say("We cut cards")}</Pill>
        <SolidPill onClick={() => send("draw_ranks")}>
          {/* Translators: Let the app draw lots for the ranks. */}
          {say("Draw for us")}
        </SolidPill>
      </div>
    </section>
  );
}
