import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { guardFor } from "../common/tap-guard";
import type { Tapped } from "./buttons";
import { useSheet } from "./sheet";

const SETTLING_MS = 900;

/**
 * A button that ignores taps for a moment after its `meaning` changes, because everyone taps
 * at once and a thumb may already be on its way down.
 * @param props `isNew` is for one that appears where a thumb may be, and so starts out that way.
 */
export function SteadyButton({
  meaning = "",
  isNew,
  onClick,
  opens,
  disabled,
  settling = SETTLING_MS,
  ...rest
}: Tapped & {
  meaning?: string | number;
  isNew?: boolean;
  class?: string;
  hidden?: boolean;
  disabled?: boolean;
  settling?: number;
  children: ComponentChildren;
}) {
  const [settled, setSettled] = useState<string | number | null>(isNew ? null : meaning);
  const { open } = useSheet();
  const wait = guardFor(settling);
  useEffect(() => {
    if (settled === meaning) return;
    setSettled(null);
    const timer = setTimeout(() => setSettled(meaning), wait);
    return () => clearTimeout(timer);
  }, [meaning]);
  const inert = disabled || (wait > 0 && settled !== meaning);
  const tap = () => (opens ? open(opens) : onClick?.());
  return <button type="button" {...rest} aria-disabled={inert} onClick={() => inert || tap()} />;
}
