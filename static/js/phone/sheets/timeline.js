import { useState } from "../../../vendor/hooks.js";
import { html } from "../../html.js";
import { useFetched } from "../../line/fetched.js";
import { useParty } from "../../party.js";
import { Sheet } from "../../ui/sheet.js";
import { SteadyButton } from "../../ui/steady.js";
import { useSendAndClose } from "./sending.js";

/**
 * @typedef {{entry: number, at: number, text: string, by: string, undone: boolean,
 *   undoable: boolean}} Item
 */

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export function TimelineSheet() {
  return html`<${Sheet} title="What happened" tall><ol class="log"><${Page} query="" /></ol><//>`;
}

/**
 * Latest first. Each page brings in the one before it when asked.
 * @param {{query: string}} props
 * @returns {import("../../types.js").Markup}
 */
function Page({ query }) {
  const { code, version } = useParty().view;
  const sendAndClose = useSendAndClose();
  const [goesOn, setGoesOn] = useState(false);
  /** @type {Item[]} */
  const items = useFetched(`/ui/parties/${code}/journal${query}`, version) ?? [];
  const earliest = items[items.length - 1]?.entry ?? 1;
  return html`
    ${items.map(
      ({ entry, at, text, by, undone, undoable }) => html`
        <li key=${entry}>
          <div>${undone ? html`<s>${text}</s>` : text}<small>${TIME.format(at)} · by <bdi>${by}</bdi></small></div>
          <${SteadyButton} class="undo" hidden=${!undoable} meaning=${items[0].entry}
            aria-label="Undo: ${text}" onClick=${() => sendAndClose("undo", { entry })}>Undo<//>
        </li>`,
    )}
    ${
      earliest > 1 &&
      (goesOn
        ? html`<${Page} query="?before=${earliest}" />`
        : html`<li><button class="link" onClick=${() => setGoesOn(true)}>Show earlier</button></li>`)
    }`;
}
