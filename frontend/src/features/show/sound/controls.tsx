import { useState } from "preact/hooks";
import { say } from "../../../common/messages";
import { IconButton } from "../../../components/buttons";
import { SwitchRow } from "../../../components/options";
import { isAnnouncing, setAnnouncing, speak } from "./announcer";
import { isWanted, useChoice } from "./choice";
import { mute, turnOn, useSounding } from "./speaker";
import { useHasVoice } from "./voice";

/** Shows whether sound can be heard, which it cannot until the browser allows it. */
export function SpeakerButton() {
  const sounding = useSounding();
  return (
    <IconButton
      class="speaker"
      icon={sounding ? "volume-2" : "volume-x"}
      label={sounding ? say("Mute") : say("Turn sound on")}
      onClick={sounding ? mute : turnOn}
    />
  );
}

/** Rows for a menu. */
export function SoundOptions() {
  useChoice();
  return (
    <>
      <SwitchRow
        title={say("Sound")}
        note={say("A short tune for each big moment.")}
        on={isWanted()}
        onChange={(on) => (on ? turnOn() : mute())}
      />
      <AnnouncerOption />
    </>
  );
}

export function AnnouncerOption() {
  const [announcing, setShown] = useState(isAnnouncing);
  if (!useHasVoice()) return null;
  function change(on: boolean) {
    setAnnouncing(on);
    setShown(on);
    if (!on) return;
    if (!isWanted()) turnOn();
    speak(say("The announcer is on."));
  }
  return (
    <SwitchRow
      title={say("Announcer")}
      note={say("This device’s own voice reads out each moment.")}
      on={announcing && isWanted()}
      onChange={change}
    />
  );
}
