// Runs beside every page that has no socket: the rule book, the all-time table, the practice table
// and the start page. It sends waiting taps, and says when the page's party is out of reach or gone.

import { boot, fromCache } from "../../common/boot";
import { renderTranslatable } from "../../common/translation";
import type { PartyVersion } from "../../common/types";
import { ask } from "../../transport/http";
import "../../transport/pictures";
import { Gone } from "../../components/gone";
import { forgetParty } from "../../features/access/recent-parties";
import { guardLinks } from "../../transport/links";
import { poll } from "../../transport/polling";
import { announcePartyChange, onStatus, setStatus } from "../../transport/status";
import { Notices } from "./notices";
import { sendWaitingTaps } from "./taps";

const CHECK_MS = 2000;
const SHOWN_MS = 10_000;

/** The party that this page shows, if it shows one. */
const { code } = boot;
/** The practice table borrows a party's rules, and shows nothing of it that could go stale. */
const watched = code ?? boot.party?.code;
const strip = document.createElement("div");
let gone = false;
let version: number | undefined;
/** Why a link was not followed. */
let deadLink: string | null = null;
let deadLinkTimer: number | undefined;

function draw() {
  renderTranslatable(
    <Notices party={watched} gone={gone} deadLink={deadLink} onChange={draw} />,
    strip,
  );
}

function showDeadLink(why: string | null) {
  deadLink = why;
  clearTimeout(deadLinkTimer);
  if (why) deadLinkTimer = setTimeout(() => showDeadLink(null), SHOWN_MS);
  draw();
}

async function checkParty() {
  if (gone) return;
  const answer = await ask<PartyVersion>(`/ui/parties/${watched}/version`).catch(() => null);
  gone = answer?.error?.code === "no_such_party";
  if (code) setStatus("disconnected", !gone && (!answer || Boolean(answer.error)));
  if (answer && !answer.error) {
    if (version !== undefined && version !== answer.version) announcePartyChange();
    version = answer.version;
  }
  if (!gone) return;
  forgetParty(watched);
  if (code) showGone();
  else draw();
}

function showGone() {
  const page = document.createElement("div");
  document.body.replaceChildren(page);
  renderTranslatable(<Gone />, page);
}

strip.className = "page-notices";
strip.setAttribute("role", "status");
document.body.prepend(strip);
onStatus(draw);
guardLinks(showDeadLink);
addEventListener("storage", draw);
if (fromCache) setStatus("disconnected", true);
if (watched) poll(checkParty, CHECK_MS);
poll(async () => sendWaitingTaps(draw), CHECK_MS);
