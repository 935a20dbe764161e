/** @import { Catalogue } from "../../types.js" */
import { useState } from "../../../vendor/hooks.js";
import { urlOf } from "../../boot.js";
import { html } from "../../html.js";
import { useFetched } from "../../line/fetched.js";
import { useParty } from "../../party.js";
import { keep } from "../../rules/kept.js";
import { CopyLink } from "../../ui/invite.js";
import { NameForm } from "../../ui/name-form.js";
import { Sheet } from "../../ui/sheet.js";

/** @param {{catalogue: Catalogue}} props */
export function ShareRulesSheet({ catalogue }) {
  const { view, you, post } = useParty();
  const [kept, setKept] = useState("");
  const link = useFetched(`/ui/parties/${view.code}/rules-link`, view.version);
  /** @param {string} typed */
  async function name(typed) {
    const name = typed.trim() || view.screen.rules_name;
    const reply = you.host
      ? await post("set_rules", { name })
      : /** @type {const} */ ({ ok: true, entry: null });
    if (reply.ok) {
      keep(catalogue, { ...link.rules, name });
      setKept(name);
    }
    return reply;
  }
  if (!link) return html`<${Sheet} title="Keep these rules" />`;
  return html`
    <${Sheet} title="Keep these rules">
      ${
        kept
          ? html`<p role="status">✓ <strong>${kept}</strong> will be on this device’s start page.</p>`
          : html`<${NameForm} label="Name these rules" initial=${link.rules.name ?? ""} onName=${name}
              button=${html`<button class="pill solid">Keep</button>`} />`
      }
      <h3 class="label">Pass them on</h3>
      <div class="invite">
        ${link.fits_qr && html`<img class="qr" alt="QR code of these rules" src=${urlOf(`/ui/parties/${view.code}/rules-qr.svg?at=${view.version}`)} />`}
      </div>
      <${CopyLink} url=${link.url} label="Link to these rules" />
    <//>`;
}
