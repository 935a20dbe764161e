import { say } from "../../common/messages";
import { spaced } from "../../common/words";
import { Icon } from "../../components/icon";
import { useSheet } from "../../components/sheet";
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
  const { open } = useSheet();
  return (
    <header class="top-bar">
      <h1>{inLobby ? view.screen.happening : view.screen.heading}</h1>
      {matchPoint && <p class="match-point">{matchPoint}</p>}
      <div class="top-buttons fades">
        <SpeakerButton />
        <button
          type="button"
          class="icon-button"
          aria-label={say("Menu")}
          onClick={() => open(<MenuSheet />)}
        >
          <Icon name="menu" />
        </button>
      </div>
      {withCode && !view.screen.access.moved_on && !isOnlyScreen(party) && <CornerCode />}
    </header>
  );
}

function CornerCode() {
  const { code } = useParty().view;
  const { open } = useSheet();
  const { invitation } = useInvitation();
  return (
    <>
      <p class="corner-address fades">
        <Address invitation={invitation} />
      </p>
      <button type="button" class="corner-code" onClick={() => open(<InviteSheet />)}>
        <QrCode invitation={invitation} />
        <strong dir="ltr" translate={false}>
          {spaced(code)}
        </strong>
      </button>
    </>
  );
}
