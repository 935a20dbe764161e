// The show's sound: a cue for each moment, and then the announcer's line.

import type { Moment } from "../../../common/types";
import { announce } from "./announcer";
import { cueFor } from "./cues";
import { lengthOf } from "./score";
import { liveSynthesiser } from "./speaker";

export { AnnouncerOption, SoundOptions, SpeakerButton } from "./controls";
export { hush, openSpeaker } from "./speaker";

/** Moments that begin within this time of each other came in one update. */
const TOGETHER_MS = 100;

let lastBegan = -Infinity;

export function sound(moment: Moment) {
  const synthesiser = liveSynthesiser();
  // One update may bring many that are only heard, and all at once they would be a din.
  const crowded = !moment.lasts && performance.now() - lastBegan < TOGETHER_MS;
  if (!synthesiser || crowded) return;
  const cue = cueFor(moment);
  synthesiser.play(cue);
  announce(moment, lengthOf(cue) * 1000);
  lastBegan = performance.now();
}
