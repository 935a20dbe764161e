import { say } from "../../common/messages";
import { SolidPill } from "../../components/buttons";
import { NameForm } from "../../components/name-form";
import { useParty } from "../../transport/party";
import { isOnlyScreen } from "../access/one-screen";
import { useComingOrGoing } from "./dealt-yet";

export function AddPlayer({ autofocus }: { autofocus?: boolean }) {
  const { post } = useComingOrGoing();
  const title = isOnlyScreen(useParty()) ? say("Add a player") : say("Add someone with no phone");
  return (
    <section>
      <h2 class="label">{title}</h2>
      <NameForm
        label={say("Their name")}
        autofocus={autofocus}
        button={<SolidPill type="submit">{say("Add")}</SolidPill>}
        onName={(name: string) => post(name, "add_player", { name })}
      />
    </section>
  );
}
