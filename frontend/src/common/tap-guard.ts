declare global {
  /** Multiplies every wait that is there to ignore a tap. Tests set it, and 0 turns them all off. */
  var TAP_GUARD_SCALE: number | undefined;
}

/** How long a guard against stray taps lasts, given how long it usually does. */
export const guardFor = (ms: number) => ms * (globalThis.TAP_GUARD_SCALE ?? 1);
