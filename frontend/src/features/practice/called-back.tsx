import { useEffect, useState } from "preact/hooks";
import { urlOf } from "../../common/boot";
import { say, sayAs } from "../../common/messages";
import type { PartyState } from "../../common/types";
import { IconButton } from "../../components/buttons";
import { ask } from "../../transport/http";

const CHECK_MS = 4000;

/** For someone who practises while they wait: says so when the real table deals them in. */
export function CalledBack({ code }: { code: string }) {
  const [hand, setHand] = useState(0);
  const [dismissed, setDismissed] = useState(0);
  useEffect(() => {
    const timer = setInterval(async () => {
      if (document.hidden) return;
      const answer = await ask<PartyState>(`/api/parties/${code}`).catch(() => null);
      const state = answer?.error ? null : answer;
      const [screen, player] = [state?.view?.screen, state?.you?.player ?? ""];
      const holdsCards = screen?.dealt_in.includes(player) && !screen.seats[player].exit;
      setHand(holdsCards ? (state?.view?.hand ?? 0) : 0);
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  if (!hand || hand === dismissed) return null;
  return (
    <div class="banner called-back" role="alert">
      <p>{say("Your real hand has started.")}</p>
      <a class="pill solid" href={urlOf(`/p/${code}`)}>
        {sayAs("return to the party", "Go back")}
      </a>
      <IconButton icon="x" label={say("Stay here")} onClick={() => setDismissed(hand)} />
    </div>
  );
}
