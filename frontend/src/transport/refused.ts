// Refusals that must not be missed, kept until they are dismissed: those of taps that were sent
// from another page, and those of taps that were lost.

import { recall, rememberList } from "../common/storage";
import type { Refusal } from "../common/types";
import type { Tap } from "./commands";

/** The reply, with its command. One that an earlier version stored has only the id. */
export type KeptRefusal = { id: string; ok: false; error: Refusal; tap?: Tap };

export const keptRefusals = (code: string): KeptRefusal[] => recall(`refused:${code}`, []);

/** Removes a command's refusal from storage, and returns it if it was there. */
export function takeRefusal(code: string, id: string) {
  const all = keptRefusals(code);
  const taken = all.find((each) => each.id === id);
  rememberList(
    `refused:${code}`,
    all.filter((each) => each !== taken),
  );
  return taken;
}

export function keepRefusal(code: string, refusal: KeptRefusal) {
  const others = keptRefusals(code).filter(({ id }) => id !== refusal.id);
  rememberList(`refused:${code}`, [...others, refusal]);
}

/** Whether play moved on without a tap. */
export const cameTooLate = ({ code }: Refusal) => code === "stale" || code === "overtaken";
