import { useEffect, useRef } from "../../vendor/hooks.js";
import { classes, html } from "../html.js";
import { useParty } from "../party.js";
import { useSheet } from "../ui/sheet.js";
import { SteadyButton } from "../ui/steady.js";
import { WaiveButton } from "./power/notices.js";
import { TimelineSheet } from "./sheets/timeline.js";

const REFUSAL_MS = 10_000;

/**
 * What just happened, with its Undo. On the other tabs it is `passing`: it shows, then goes.
 * @param {{passing: boolean}} props
 */
export function News({ passing }) {
  const { view, refusal, dismissRefusal, mayUndo, send, waiting } = useParty();
  const { open } = useSheet();
  const item = view.log[view.log.length - 1];
  const seen = useRef(item.entry);
  if (!passing) seen.current = item.entry;
  useEffect(() => {
    const timer = refusal ? setTimeout(dismissRefusal, REFUSAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [refusal]);
  const hidden = passing && seen.current === item.entry && !waiting.length;
  return html`
    <p class="unseen" aria-live="polite">${item.text}</p>
    ${
      refusal &&
      html`
        <div class="news refusal" role="alert">
          <p>${refusal.message}</p>
          <button class="undo" onClick=${dismissRefusal}>OK</button>
        </div>`
    }
    <div class=${classes("news", passing && "passing")} hidden=${hidden} key=${passing && item.entry}>
      <button class="news-text" onClick=${() => open(html`<${TimelineSheet} />`)}>
        <span class="unseen">What happened:</span> <span class="two-lines">${waiting.length ? "Sending…" : item.text}</span>
      </button>
      <${WaiveButton} item=${item} />
      <${SteadyButton} class="undo" meaning=${item.entry} hidden=${!mayUndo(item) || waiting.length > 0}
        onClick=${() => send("undo", { entry: item.entry })}>Undo<//>
    </div>`;
}
