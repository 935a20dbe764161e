import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LogItem, Moment, Show } from "../../common/types";
import { latestNews } from "../../components/latest";
import { useParty } from "../../transport/party";

/**
 * Tells screen readers of each moment, even one that there was no time to stage, and
 * of any news that makes no moment.
 */
export function Narration({ show, told }: { show: Show | undefined; told: Moment[] }) {
  const news = useNewsWithNoMoment(show);
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {told.map(({ id, spoken }) => (
        <p key={id}>{spoken}</p>
      ))}
      {news && <p key={news.entry}>{news.text}</p>}
    </div>
  );
}

function useNewsWithNoMoment(show: Show | undefined) {
  const { view } = useParty();
  const latest = latestNews(view);
  const considered = useRef(latest.entry);
  const [news, setNews] = useState<LogItem | null>(null);
  useLayoutEffect(() => {
    if (!show || show.version < latest.entry || latest.entry <= considered.current) return;
    considered.current = latest.entry;
    if (!show.moments.some(({ entry }) => entry === latest.entry)) setNews(latest);
  }, [show]);
  return news;
}
