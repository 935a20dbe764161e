// Opens a sheet of rules again after a reload. The mark is this tab's alone, so that a later visit
// starts with no sheet open.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useSheet } from "../../components/sheet";

/** Storage that is full or blocked only means that the sheet does not reopen. */
function inTabStorage<Result>(use: (storage: Storage) => Result) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

const MARK = "editing";

/** For the sheet: marks this page for as long as the sheet is open. */
export function useOpenMark() {
  useLayoutEffect(() => {
    inTabStorage((storage) => storage.setItem(MARK, location.pathname));
    return () => inTabStorage((storage) => storage.removeItem(MARK));
  }, []);
}

/** For the page: opens `sheet`, if there is one, when the page starts with the mark on it. */
export function useReopening(sheet: ComponentChildren) {
  const { open } = useSheet();
  useEffect(() => {
    if (sheet && inTabStorage((storage) => storage.getItem(MARK)) === location.pathname)
      open(sheet);
  }, []);
}
