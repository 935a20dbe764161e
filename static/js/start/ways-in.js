import { useState } from "../../vendor/hooks.js";
import { urlOf } from "../boot.js";
import { html } from "../html.js";
import { ask, NO_ANSWER } from "../line/http.js";
import { recentParties } from "../recent.js";
import { spaced } from "../words.js";

const DAY = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
});

export function JoinByCode() {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  /** @param {string} page */
  const goTo = (page) => async (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = code.replace(/[^\p{L}\p{N}]/gu, "");
    if (!typed) return setProblem("Type the 6 characters beside the QR code.");
    const found = await ask(`/api/parties/${encodeURIComponent(typed)}`).catch(() => null);
    if (found?.view) location.assign(urlOf(`/p/${found.view.code}${page}`));
    else setProblem(found?.error.message ?? NO_ANSWER);
  };
  return html`
    <form class="stack" onSubmit=${goTo("")}>
      <label class="label" for="code">Have a code?</label>
      <div class="field-row">
        <input id="code" class="code" placeholder="6 characters" value=${code} autocomplete="off"
          autocapitalize="characters" autocorrect="off" spellcheck=${false}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setCode(event.currentTarget.value)} />
        <button class="pill solid">Join</button>
      </div>
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      <button type="button" class="link" onClick=${goTo("/table")}>Show its table screen here</button>
    </form>`;
}

export function RecentParties() {
  const parties = recentParties();
  if (!parties.length) return null;
  return html`
    <section>
      <h2 class="label">Go back to a party</h2>
      <div class="rows">
        ${parties.map(
          ({ code, names, at, path }) => html`
            <a class="row option" href=${path}>
              <span class="row-text">
                <strong>${spaced(code)} · ${DAY.format(at)}</strong>
                <small class="two-lines">${names.join(", ") || "Nobody has joined yet"}</small>
              </span>
            </a>`,
        )}
      </div>
    </section>`;
}
