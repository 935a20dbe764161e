import { useEffect, useState } from "preact/hooks";
import { say } from "../common/messages";
import { hasStatus, onStatus } from "../transport/status";
import { Sheet } from "./sheet";

const isCutOff = () => hasStatus("disconnected") || hasStatus("stale");

/**
 * Takes the place of something that has yet to come from the server, and says if it cannot come.
 * @param props `doing` is what to say while it is on its way.
 */
export function Pending({ doing = say("Fetching…") }: { doing?: string }) {
  const [cutOff, setCutOff] = useState(isCutOff);
  useEffect(() => {
    const update = () => setCutOff(isCutOff());
    update();
    return onStatus(update);
  }, []);
  const text = cutOff ? say("This will show when the Wi-Fi is back.") : doing;
  return (
    <p class="empty" role="status">
      {text}
    </p>
  );
}

/** Takes the place of a sheet whose contents have yet to come. */
export const PendingSheet = ({ title = say("One moment"), tall = false }) => (
  <Sheet title={title} tall={tall}>
    <Pending />
  </Sheet>
);
