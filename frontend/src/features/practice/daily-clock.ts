// The Daily match changes at midnight UTC. These put that by this device's clock.

import { dateLocale, say } from "../../common/messages";

const DAY_MS = 24 * 60 * 60 * 1000;
const DAY = new Intl.DateTimeFormat(dateLocale, { day: "numeric", month: "long" });
const TIME = new Intl.DateTimeFormat(dateLocale, { timeStyle: "short" });

/**
 * The date on which a Daily began here, which is never in the future.
 * @param day Its UTC date, in ISO form.
 */
export const dayInWords = (day: string) => DAY.format(Date.parse(day));

/** Says when the Daily of this UTC date gives way to the next. */
export const whenItTurns = (day: string) =>
  // Translators: {time} is a time of day, such as 19:00.
  say("New deals come every day at {time}.", { time: TIME.format(Date.parse(day) + DAY_MS) });
