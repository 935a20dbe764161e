// A phone's sound. What plays it is fetched only once one of these has something to show or play.

import { say } from "../../common/messages";
import { SwitchRow } from "../../components/options";
import { useMode } from "../../features/access/mode";
import { choose, isWanted, useChoice } from "../../features/show/sound/choice";
import { useScript } from "../../transport/lazy";

/** For the header: the cues, and the scorekeeper's speaker button. */
export function PhoneSound() {
  const { keepsScore } = useMode();
  const asked = useChoice() === "asked";
  return (
    <>
      {keepsScore && <Lazy name="SpeakerButton" />}
      {(keepsScore ? isWanted() : asked) && <Lazy name="Cues" />}
    </>
  );
}

export function PhoneSoundOptions() {
  const { keepsScore } = useMode();
  const asked = useChoice() === "asked";
  if (keepsScore) return <Lazy name="SoundOptions" />;
  return (
    <>
      <SwitchRow
        title={say("Sound")}
        note={say("A short tune for each big moment.")}
        on={asked}
        onChange={(on) => choose(on ? "asked" : "unset")}
      />
      {asked && <Lazy name="AnnouncerOption" />}
    </>
  );
}

function Lazy({ name }: { name: "AnnouncerOption" | "Cues" | "SoundOptions" | "SpeakerButton" }) {
  const Loaded = useScript("phone/sound")?.[name];
  return Loaded ? <Loaded /> : null;
}
