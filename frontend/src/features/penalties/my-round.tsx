import { say } from "../../common/messages";
import { useRemembered } from "../../common/storage";
import { Pill } from "../../components/buttons";
import { useParty } from "../../transport/party";
import { useOwner } from "../access/mode";
import { useGlasses } from "./owed";
import { Round } from "./round";

/** A running Waterfall or Chain of Command, with what this phone's owner does in it. */
export function MyRound() {
  const { view, send } = useParty();
  const { round } = view.screen.power;
  const [closed, setClosed] = useRemembered<number | null>(`round:${view.code}`, null);
  const { owed } = useGlasses()(useOwner()?.id ?? "");
  if (!round?.starts || closed === round.starts) return null;
  const { starts, first_penalty } = round;
  const mine = owed?.find(({ id, reason }) => reason === "round" && id >= first_penalty);
  function leave() {
    if (mine) send("decline", { penalty: mine.id });
    setClosed(starts);
  }
  const orders = {
    ready: mine?.sips ? say("Get ready: sip slowly") : say("Get ready: hand up"),
    // Translators: "Hand up" is an order: raise your hand.
    going: mine?.sips ? say("Sip slowly") : say("Hand up"),
    stopped: say("You can stop"),
  };
  const personal = (stageOf: (id: string) => keyof typeof orders) => (
    <div class="round-own">
      <strong role="status">{mine && orders[stageOf(mine.player)]}</strong>
      <Pill onClick={leave}>{mine ? say("Sit this out") : say("Hide")}</Pill>
    </div>
  );
  return <Round personal={personal} />;
}
