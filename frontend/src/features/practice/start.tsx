import { useState } from "preact/hooks";
import { say, sayAs } from "../../common/messages";
import type { Done, RefusalReply } from "../../common/types";
import { Pill } from "../../components/buttons";
import { Problem } from "../../components/problem";
import { Sheet, useSheet } from "../../components/sheet";
import { attempt } from "../../transport/http";
import { addressOf } from "./place";

async function deal(slot: string, wanted: object) {
  const reply = await attempt<Done>(`/ui/practice/${slot}`, wanted);
  if (reply.ok) location.assign(addressOf(slot));
  return reply;
}

/**
 * Gives a function that deals a match and goes to it. Replacing one that is under way cannot be
 * undone, so it asks first. The server says when to, since another tab may have dealt that match.
 */
export function useStart(slot: string) {
  const { open } = useSheet();
  return async (wanted: object): Promise<Done | RefusalReply> => {
    const reply = await deal(slot, wanted);
    if (reply.error?.code !== "match_under_way") return reply;
    open(<ReplaceSheet slot={slot} wanted={wanted} why={reply.error.message} />);
    return { ok: true };
  };
}

function ReplaceSheet({ slot, wanted, why }: { slot: string; wanted: object; why: string }) {
  const [problem, setProblem] = useState("");
  async function replace() {
    const reply = await deal(slot, { ...wanted, replace: true });
    setProblem(reply.error?.message ?? "");
  }
  return (
    <Sheet title={say("Give up your match?")} note={why}>
      <a class="gold" href={addressOf(slot)}>
        {sayAs("resume a saved match", "Carry on")}
      </a>
      <Pill onClick={replace}>{say("Give it up, and deal")}</Pill>
      <Problem text={problem} />
    </Sheet>
  );
}
