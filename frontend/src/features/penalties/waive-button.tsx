import { say } from "../../common/messages";
import type { LogItem } from "../../common/types";
import { SteadyButton } from "../../components/steady-button";
import { useParty } from "../../transport/party";
import { usePowers } from "../decrees/powers";

/** Lets the President or a Henchman waive the penalty that a piece of news tells of. */
export function WaiveButton({ item }: { item: LogItem }) {
  const { send } = useParty();
  const { power, enforcer, as } = usePowers();
  const penalty = item.penalties?.find((id) => power.waivable?.includes(id));
  return (
    <SteadyButton
      class="undo"
      meaning={item.entry}
      hidden={!enforcer || penalty === undefined}
      onClick={() => penalty !== undefined && send("waive", { penalty, ...as(enforcer) })}
    >
      {say("Waive")}
    </SteadyButton>
  );
}
