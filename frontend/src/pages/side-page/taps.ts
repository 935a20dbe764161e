// Sends the taps that a party's page left waiting in this browser.

import { rememberedKeys } from "../../common/storage";
import type { CommandAccepted } from "../../common/types";
import { forgetParty } from "../../features/access/recent-parties";
import { ask } from "../../transport/http";
import { Outbox, requestFor } from "../../transport/outbox";
import { keepRefusal } from "../../transport/refused";

const outboxes: Map<string, Outbox> = new Map();

/** The codes of the parties for which something of this kind is stored. */
export const partiesWith = (kind: string) =>
  rememberedKeys().flatMap((key) => (key.startsWith(`${kind}:`) ? [key.split(":")[1]] : []));

export const waitingTaps = () => [...outboxes.values()].flatMap(({ waiting }) => waiting);

/** Starts on each stored outbox that is not already being sent. */
export function sendWaitingTaps(onChange: () => void) {
  for (const code of partiesWith("outbox")) {
    if (outboxes.get(code)?.busy) continue;
    const outbox = new Outbox(
      code,
      (tap) => ask<CommandAccepted>(...requestFor(code, tap)),
      (answered) => {
        if (answered?.reply.ok === false) {
          const { reply, tap } = answered;
          if (reply.error.code === "no_such_party") forgetParty(code);
          else keepRefusal(code, { ...reply, id: tap.id, tap });
        }
        onChange();
      },
    );
    outboxes.set(code, outbox);
    outbox.flush();
  }
  onChange();
}
