import { say } from "../../common/messages";
import { SwitchRow } from "../../components/options";
import { useWakeLock } from "../../components/wake-lock";

/** Before iOS 18.4 an installed app is given a wake lock, and its screen sleeps all the same. */
function lockIsIgnored() {
  const isInstalled = "standalone" in navigator && navigator.standalone === true;
  const [, major, minor] = /(?:OS |Version\/)(\d+)[_.](\d)/.exec(navigator.userAgent) ?? [];
  return isInstalled && Number(`${major}.${minor}`) < 18.4;
}

/** The switch that keeps the screen on. There is none where the browser cannot. */
export function StayOnSwitch() {
  const stayOn = useWakeLock();
  if (!stayOn || lockIsIgnored()) return null;
  const [on, setOn] = stayOn;
  return (
    <SwitchRow
      title={say("Keep the screen on")}
      note={say("It uses more battery.")}
      on={on}
      onChange={setOn}
    />
  );
}
