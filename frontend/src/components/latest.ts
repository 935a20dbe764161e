// What the view says of this very moment.

import type { LogItem, View } from "../common/types";
import { useHasPassed } from "../transport/clock";
import { useParty } from "../transport/party";

/** The last thing that the table was told, or a blank if there is nothing. */
export const latestNews = ({ log }: View): LogItem =>
  log[log.length - 1] ?? { entry: 0, text: "", undoers: null };

/** The lines of the briefing that hold now. Some change when the deal's time is up. */
export function useBriefing() {
  const { briefing, power } = useParty().view.screen;
  const now = useHasPassed(power.deadline) ? "overdue" : "in_time";
  return briefing.filter(({ when = now }) => when === now);
}
