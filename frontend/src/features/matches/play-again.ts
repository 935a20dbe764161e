import { urlOf } from "../../common/boot";
import { recall, remember } from "../../common/storage";
import type { PartyLink } from "../../common/types";
import { attempt } from "../../transport/http";
import { chooseOneScreen, choseOneScreen } from "../access/one-screen";

/**
 * Goes to the crew's next party, which is made if nobody has made it yet.
 * @param page Under the party's address.
 * @returns Why not, if it could not.
 */
export async function playAgain(code: string, page: string = ""): Promise<string> {
  const next = await attempt<PartyLink>(`/api/parties/${code}/again`, {});
  if (next.error) return next.error.message;
  const mode = recall(`mode:${code}`, "player" as string);
  if (mode === "scorekeeper") remember(`mode:${next.code}`, mode);
  if (choseOneScreen(code)) chooseOneScreen(next.code);
  location.assign(urlOf(`/p/${next.code}${page}`));
  return "";
}
