import { say } from "../../common/messages";
import { SheetOption } from "../../components/options";
import { HostControls } from "./host-controls";
import { Invite, TvDirections } from "./invite";

/** The one menu entry for everything that concerns other devices, at a party that has none. */
export const InvitePhones = () => (
  <SheetOption title={say("Invite phones")} note={say("Let friends join in, or add a TV.")}>
    <Invite copyable />
    <p class="note tv-directions">
      <TvDirections />
    </p>
    <HostControls />
  </SheetOption>
);
