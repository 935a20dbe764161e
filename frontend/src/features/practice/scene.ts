import { useEffect, useState } from "preact/hooks";
import type { Remark, Scene, Table } from "../../common/types";
import { attempt } from "../../transport/http";

const MOVE_MS = 900;
const READING_MS_PER_CHARACTER = 35;

/** The server answers a move with every move up to your next. This lets them out one by one. */
export function useScene({ slot, scene: first }: Table) {
  const [{ scene, earlier, shown }, setState] = useState({
    scene: first,
    earlier: first.earlier ?? [],
    shown: 1,
  });
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState("");
  const { frames } = scene;
  const frame = frames[shown - 1];
  const lines: Remark[] = [...earlier, ...frames.slice(0, shown).map(({ line }) => line)];
  // A hand's last play stays up for a moment too, before its result covers it.
  const [lingered, setLingered] = useState(first);
  const caughtUp = shown === frames.length && (!scene.result || lingered === scene);
  useEffect(() => {
    if (caughtUp) return;
    const { text, notes = [] } = frame.line;
    const toRead = Math.max(0, text.length - 24) + notes.join(" ").length;
    const timer = setTimeout(
      () =>
        shown < frames.length ? setState({ scene, earlier, shown: shown + 1 }) : setLingered(scene),
      MOVE_MS + toRead * READING_MS_PER_CHARACTER,
    );
    return () => clearTimeout(timer);
  }, [scene, shown, caughtUp]);

  async function move(cards: string[]) {
    if (sending) return;
    setSending(true);
    const next = await attempt<Scene>(`/ui/practice/${slot}/moves`, { step: scene.step, cards });
    setSending(false);
    setProblem(next.error?.message ?? "");
    if (next.error) return;
    // Another tab may have started another match, with other rules.
    if (next.match !== scene.match) location.reload();
    else setState({ scene: next, earlier: next.earlier ?? lines, shown: 1 });
  }
  function skip() {
    setState({ scene, earlier, shown: frames.length });
    setLingered(scene);
  }
  return { frame, lines, scene: caughtUp ? scene : null, problem, move, skip };
}
