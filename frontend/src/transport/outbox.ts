import { say } from "../common/messages";
import { recall, remember } from "../common/storage";
import type { Command, Reply } from "../common/types";
import type { Tap } from "./commands";
import { takeRefusal } from "./refused";

const RETRY_MS = 1000;
const WORTH_RETRYING = ["unavailable", "too_fast"];

/** The tap as the server takes it. */
export const commandIn = ({ takenBack, forLaterHand, ...command }: Tap) => command as Command;

/** The path and the body that send a tap over HTTP. */
export const requestFor = (code: string, tap: Tap): [string, object] =>
  tap.takenBack
    ? [`/ui/parties/${code}/take-back`, { id: tap.id }]
    : [`/api/parties/${code}/commands`, commandIn(tap)];

/** Holds each tap, across reloads too, until the server has answered it. One goes at a time. */
export class Outbox {
  readonly code: string;
  readonly key: string;
  readonly deliver: (tap: Tap) => Promise<Reply>;
  readonly onChange: (answered?: { tap: Tap; reply: Reply; delayed: boolean }) => void;
  readonly senders = new Map<string, (reply: Reply) => void>();
  /** The ids of the taps that were posted here and have met no failure yet. */
  readonly undelayed = new Set<string>();
  taps: Tap[];
  busy = false;

  /**
   * @param deliver Throws when the outcome is unknown.
   * @param onChange Given each reply, and whether its tap had to wait for the server.
   */
  constructor(code: string, deliver: Outbox["deliver"], onChange: Outbox["onChange"]) {
    this.code = code;
    this.key = `outbox:${code}`;
    this.deliver = deliver;
    this.onChange = onChange;
    this.taps = this.stored();
    addEventListener("storage", ({ key }) => key === this.key && this.noteTakenBack());
  }

  /** The taps that are yet to count, in order. */
  get waiting(): Command[] {
    return this.taps.filter(({ takenBack }) => !takenBack);
  }

  /** @returns Never, if the tap is taken back. */
  post(command: Tap): Promise<Reply> {
    this.change((taps) => [...taps, command]);
    this.undelayed.add(command.id);
    this.onChange();
    return new Promise((resolve) => {
      this.senders.set(command.id, resolve);
      this.flush();
    });
  }

  takeBack(id: string) {
    this.change((taps) => taps.map((tap) => (tap.id === id ? { ...tap, takenBack: true } : tap)));
    this.senders.delete(id);
    this.undelayed.delete(id);
    this.onChange();
  }

  static willRetry(reply: Reply) {
    return !reply.ok && WORTH_RETRYING.includes(reply.error.code);
  }

  async flush() {
    if (this.busy) return;
    this.busy = true;
    while (this.taps.length) {
      this.noteTakenBack();
      const [tap] = this.taps;
      // Another page may have sent it meanwhile. Once refused, a tap is not tried again.
      const reply = takeRefusal(this.code, tap.id) ?? (await this.deliver(tap).catch(() => null));
      this.noteTakenBack();
      const takenBackMeanwhile = this.taps[0] !== tap;
      if (takenBackMeanwhile) continue;
      if (reply && !Outbox.willRetry(reply)) {
        this.settle(tap, unlessSwallowed(tap, reply));
      } else {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        this.undelayed.clear();
      }
    }
    this.busy = false;
  }

  /** Takes back here whatever another tab has taken back. */
  noteTakenBack() {
    for (const { id, takenBack } of this.stored())
      if (takenBack && this.waiting.some((each) => each.id === id)) this.takeBack(id);
  }

  settle(tap: Tap, reply: Reply) {
    this.change((taps) => taps.filter(({ id }) => id !== tap.id));
    this.senders.get(tap.id)?.(reply);
    this.senders.delete(tap.id);
    this.onChange({ tap, reply, delayed: !this.undelayed.delete(tap.id) });
  }

  /** Storage is read afresh: another tab may have added taps, or erased a deleted party's. */
  change(edit: (taps: Tap[]) => Tap[]) {
    this.taps = edit(this.taps);
    const stored = this.stored();
    const edited = edit(stored);
    if (stored.length || edited.length) remember(this.key, edited);
  }

  stored(): Tap[] {
    return recall(this.key, []);
  }
}

/**
 * An out for a later hand can reach the server before the taps that end the earlier one, and is
 * then taken for a repeat. This turns that answer into a refusal, so that its sender is told.
 */
function unlessSwallowed(tap: Tap, reply: Reply): Reply {
  if (!(tap.type === "go_out" && tap.forLaterHand && reply.ok && reply.entry === null))
    return reply;
  const { type, hand, player, at } = tap;
  const message = say("It was taken for a repeat. If it was for a later hand, fix the hand.");
  const fix = { type, hand: hand ?? 0, player, at: at ?? 0, late: true } as const;
  return { ok: false, error: { code: "stale", message, fix } };
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function newCommandId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("-");
}
