import { say } from "../../common/messages";
import type { Person } from "../../common/types";
import { MISHAPS } from "../../common/words";
import { Pill } from "../../components/buttons";
import { AvatarSheet } from "../../components/lazy-sheets";
import { Avatar, hatOf, Name } from "../../components/people";
import { useParty } from "../../transport/party";

const standing = ({ status, title }: Person) =>
  status === "in" ? title : status === "away" ? say("On a break") : MISHAPS.left;

/** Tells someone in the lobby who they are. */
export function MeInTheLobby({ me }: { me: Person }) {
  const { view } = useParty();
  return (
    <section class="row me-in-the-lobby">
      <Avatar of={me} hat={hatOf(me, view)} />
      <div class="row-text">
        <Name of={me} />
        <small>{standing(me) ?? say("You’re in!")}</small>
      </div>
      <Pill opens={<AvatarSheet id={me.id} />}>{say("Pick an avatar")}</Pill>
    </section>
  );
}
