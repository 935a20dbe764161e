import { useState } from "preact/hooks";
import type { CommandArguments } from "../common/types";
import { withDefaults } from "../transport/commands";
import { useParty } from "../transport/party";
import { useSheet } from "./sheet";

/** Sends a command, and closes the sheet so that the sender sees it happen. */
export function useCall() {
  const { send } = useParty();
  const { close } = useSheet();
  return (...command: CommandArguments) => {
    send(...command);
    close();
  };
}

/**
 * The same, but it names the hand that the sheet was opened in, so that a sheet left open cannot
 * change a later one.
 */
export function useSendAndClose() {
  const call = useCall();
  const [hand] = useState(useParty().view.hand);
  return (...command: CommandArguments) => call(...withDefaults({ hand }, command));
}
