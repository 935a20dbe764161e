import { say } from "../../common/messages";
import { spaced } from "../../common/words";
import { Button, IconButton } from "../../components/buttons";
import { Address, QrCode, useInvitation } from "../../features/access/invite";
import { InviteSheet } from "../../features/access/links";
import { isOnlyScreen } from "../../features/access/one-screen";
import { SpeakerButton } from "../../features/show/sound";
import { useParty } from "../../transport/party";
import { MenuSheet } from "./menu";

export function TopBar({
  inLobby,
  matchPoint,
  withCode,
}: {
  inLobby: boolean;
  matchPoint?: string | null;
  withCode: boolean;
}) {
  const party = useParty();
  const { view } = party;
  return (
    <header class="top-bar">
      <h1>{inLobby ? view.screen.happening : view.screen.heading}</h1>
      {matchPoint && <p class="match-point">{matchPoint}</p>}
      <div class="top-buttons fades">
        <SpeakerButton />
        <IconButton icon="menu" label={say("Menu")} opens={<MenuSheet />} />
      </div>
      {withCode && !view.screen.access.moved_on && !isOnlyScreen(party) && <CornerCode />}
    </header>
  );
}

function CornerCode() {
  const { code } = useParty().view;
  const { invitation } = useInvitation();
  return (
    <>
      <p class="corner-address fades">
        <Address invitation={invitation} />
      </p>
      <Button class="corner-code" opens={<InviteSheet />}>
        <QrCode invitation={invitation} />
        <strong dir="ltr" translate={false}>
          {spaced(code)}
        </strong>
      </Button>
    </>
  );
}
