import type { Moment, Show } from "../../common/types";
import { serverNow } from "../../transport/clock";

interface Performer {
  begin(moment: Moment): void;
  /** @param cutShort It was skipped, undone or outranked before its time was up. */
  end(cutShort: boolean): void;
  /** It is still true, but its turn came too late. */
  miss(moment: Moment): void;
}

/** Hands moments to a performer one at a time, the most important first, and none twice. */
export class MomentQueue {
  private readonly performer: Performer;
  private version: number;
  private awakeSince = 0;
  private waiting: Moment[] = [];
  private current: Moment | undefined;
  private timer: number | undefined;

  /** @param version Of the party when the page arrived. Nothing up to it is performed. */
  constructor(version: number, performer: Performer) {
    this.version = version;
    this.performer = performer;
  }

  take({ version, moments }: Show) {
    if (version < this.version) return;
    const stands = ({ id }: Moment) => moments.some((moment) => moment.id === id);
    const fresh = moments.filter(({ entry, at }) => entry > this.version && at >= this.awakeSince);
    this.version = version;
    this.waiting = [...this.waiting.filter(stands), ...fresh.filter(({ lasts }) => lasts)];
    const { current } = this;
    const outranks = (moment: Moment) => current && moment.importance > current.importance;
    if (!current || !stands(current) || this.waiting.some(outranks)) this.advance(true);
    for (const moment of fresh) if (!moment.lasts && isInTime(moment)) this.performer.begin(moment);
  }

  skip() {
    if (this.current) this.advance(true);
  }

  /** Drops everything, and takes nothing more until `wake`. */
  sleep() {
    this.awakeSince = Infinity;
    this.waiting = [];
    this.skip();
  }

  wake() {
    this.awakeSince = serverNow();
  }

  private advance(cutShort: boolean) {
    clearTimeout(this.timer);
    if (this.current) this.performer.end(cutShort);
    const inTime = this.waiting.filter(isInTime);
    for (const moment of this.waiting) if (!inTime.includes(moment)) this.performer.miss(moment);
    const highest = Math.max(...inTime.map(({ importance }) => importance));
    const next = inTime.find(({ importance }) => importance === highest);
    this.waiting = inTime.filter((moment) => moment !== next);
    this.current = next;
    if (!next) return;
    this.performer.begin(next);
    this.timer = setTimeout(() => this.advance(false), next.lasts);
  }
}

const isInTime = ({ until }: Moment) => serverNow() < until;
