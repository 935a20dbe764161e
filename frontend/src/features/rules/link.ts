// Rules that arrive in the start page's address. Short ones are in its query, and the server reads
// them. Long ones are in its fragment, which no server or proxy is sent.

import { boot } from "../../common/boot";
import type { RuleSet } from "../../common/types";
import { attempt } from "../../transport/http";

/** Long rules end in a checksum, so this much of their end tells them apart. */
const TELLING_END = 64;
const TIMEOUT_MS = 30_000;

const rulesIn = (part: string) => new URLSearchParams(part.slice(1)).get("rules");

const longToken = rulesIn(location.hash);

/** A short text that differs from one link to another. */
export const linkId = longToken?.slice(-TELLING_END) ?? rulesIn(location.search);

/**
 * Makes any rules in the fragment `boot.shared`, as if the page had arrived with them.
 * @returns Why they could not be read, or nothing.
 */
export async function readLongLink(): Promise<string> {
  // A link that differs from this page only in its fragment does not load it again.
  addEventListener("hashchange", () => rulesIn(location.hash) !== longToken && location.reload());
  if (longToken === null) return "";
  const body = { token: longToken };
  const rules = await attempt<RuleSet>("/ui/rules/from-link", body, { timeout: TIMEOUT_MS });
  if (rules.error) return rules.error.message;
  boot.shared = rules;
  return "";
}
