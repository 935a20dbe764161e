import { useEffect } from "preact/hooks";
import { say } from "../../common/messages";
import { GoldButton } from "../../components/buttons";
import { Sheet, useSheet } from "../../components/sheet";
import { useParty } from "../../transport/party";

/** Says, once, that the host link worked. The server sends whoever opens it on to `#host`. */
export function HostWelcome() {
  const { you } = useParty();
  const { open, close } = useSheet();
  useEffect(() => {
    if (location.hash !== "#host" || !you.host) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    open(
      <Sheet
        title={say("You are a host")}
        note={say("The link worked. This device can now run the party.")}
      >
        <GoldButton onClick={close}>{say("Done")}</GoldButton>
      </Sheet>,
    );
  }, []);
  return null;
}
