// Speaks the moments. One line may wait for the one being spoken, and a newer takes its place.

import { recall, remember } from "../../../common/storage";
import type { Moment } from "../../../common/types";
import { localVoice, speech } from "./voice";

const KEY = "announcer";
/** How long a line waits for the one before it to finish, before it cuts in. */
const PATIENCE_MS = 1000;
const RETRY_MS = 100;

let waiting: number | undefined;
let hasSpoken = false;

export const isAnnouncing = () => recall(KEY, false);

export function setAnnouncing(on: boolean) {
  remember(KEY, on);
  if (!on) stopAnnouncing();
}

export function announce({ spoken, lasts }: Moment, delayMs: number) {
  if (!isAnnouncing()) return;
  // What is too small to be staged is too small to interrupt for.
  if (!lasts && (waiting || speech?.speaking)) return;
  const attempt = (waitedMs: number) => {
    if (!speech?.speaking || waitedMs >= PATIENCE_MS) speak(spoken);
    else waiting = setTimeout(attempt, RETRY_MS, waitedMs + RETRY_MS);
  };
  clearTimeout(waiting);
  waiting = setTimeout(attempt, delayMs, 0);
}

/** Says something now, in place of anything else. */
export function speak(words: string) {
  stopAnnouncing();
  const voice = localVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = 1.1;
  speech?.speak(utterance);
  hasSpoken = true;
}

export function stopAnnouncing() {
  clearTimeout(waiting);
  waiting = undefined;
  if (hasSpoken && (speech?.speaking || speech?.pending)) speech.cancel();
}

/** Must be called in a tap: iOS lets a page speak only once it has done so in one. */
export function allowSpeech() {
  if (isAnnouncing() && !hasSpoken && !waiting) speak("");
}
