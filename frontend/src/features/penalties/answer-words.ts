// What the sheets say about an answer to "What's in your glass?".

import { say, sayN, series } from "../../common/messages";
import { ANSWERS, type Answer } from "./drink";

/** The label of an answer that a host gives for someone else. */
export const labelForAnother = (answer: Answer) =>
  // Translators: This player is driving tonight.
  answer === "driving" ? say("Driving") : ANSWERS[answer].label;

/** What players must agree to before they give these answers for themselves. */
export const OWN_TERMS: Partial<Record<Answer, string>> = {
  alcohol: say("I am of legal drinking age, and I am not driving."),
  driving: say("Driving is final: you take marks tonight, and only this phone can change that."),
};

/** What a host must agree to before giving an answer for these players, if anything. */
export function termsForOthers(answer: Answer, players: string[]) {
  const names = series(players);
  if (!players.length) return undefined;
  if (answer === "alcohol")
    return sayN(
      players.length,
      "{names} has told me that they are of legal drinking age, and not driving.",
      "{names} have told me that they are of legal drinking age, and not driving.",
      { names },
    );
  return answer === "driving"
    ? say("Driving is final for {names}. Nobody can change it tonight.", { names })
    : undefined;
}
