import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { same } from "../../../common/lists";
import type { Catalogue, Preview } from "../../../common/types";
import { attempt } from "../../../transport/http";
import { asShown } from "../as-shown";
import { changesFrom, valuesFor } from "../differences";
import type { RulesDraft } from "../draft";

const RETRY_MS = 2000;
/** Failures that may pass, the first being no answer. Any other would only be repeated. */
const PASSING = ["", "too_fast", "unavailable", "server_error"];

const NOTHING_KNOWN: Preview = {
  cards: [],
  differences: [],
  usual: {},
  refused: {},
  snags: [],
  hidden: [],
  idle: [],
  set_aside: {},
  merged: {},
};

/**
 * What the server makes of a draft. The last answer stands until the next has come.
 * @returns `isFresh` says that it is of the draft as it is now, and `failure` why it is not.
 */
export function usePreview(catalogue: Catalogue, draft: RulesDraft) {
  const game = draft.game.settings;
  const question = {
    game,
    changes: changesFrom(game, draft.settings),
    base: asShown(catalogue, valuesFor(draft.overtaken, draft.base), draft.settings),
    current: draft.overtaken,
  };
  const asked = JSON.stringify(question);
  const [answer, setAnswer] = useState({ asked: "", preview: NOTHING_KNOWN });
  const [failure, setFailure] = useState("");
  useEffect(() => {
    let wanted = true;
    async function ask() {
      if (!wanted) return;
      const reply = await attempt<Preview>("/ui/rules/preview", question);
      if (!wanted) return;
      setFailure(reply.error?.message ?? "");
      if (!reply.error) setAnswer({ asked, preview: reply });
      else if (PASSING.includes(reply.error.code)) setTimeout(ask, RETRY_MS);
    }
    ask();
    return () => {
      wanted = false;
    };
  }, [asked]);

  const { preview } = answer;
  const isFresh = answer.asked === asked;
  // At once: any later, it could write this draft over a keystroke that has come since.
  useLayoutEffect(() => {
    if (!isFresh) return;
    // A merge can move lines, so it waits while one is being typed. Saving merges in any case.
    const isTyping = document.activeElement instanceof HTMLTextAreaElement;
    if (Object.keys(preview.merged).length && !isTyping) return draft.catchUp(preview.merged);
    const checked = { aside: preview.set_aside, count: preview.differences.length };
    if (draft.isEdited && !same(checked, draft.checked)) draft.setChecked(checked);
  });
  return { preview, isFresh, failure, isAwaited: !answer.asked && !failure };
}
