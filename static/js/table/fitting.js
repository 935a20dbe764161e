import { useLayoutEffect, useRef } from "../../vendor/hooks.js";

const SMALLEST = 0.55;

/**
 * Nobody scrolls a TV, so an element's `--fit` is turned down until all that it holds shows.
 * @param {unknown} contents Changes when they do.
 */
export function useShrunkToFit(contents) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = ref.current;
    for (let fit = 1; element && fit >= SMALLEST; fit -= 0.05) {
      element.style.setProperty("--fit", String(fit));
      if (element.scrollHeight <= element.clientHeight) break;
    }
  }, [contents]);
  return ref;
}
