import type { ComponentChildren } from "preact";
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { boot } from "../common/boot";
import { showPage } from "../common/root";
import { keepUntranslated } from "../common/untranslated";
import { spaced } from "../common/words";
import { Connection } from "./connection";
import type { KeptRefusal } from "./refused";
import type {
  Command,
  CommandArguments,
  DecreeDetails,
  LogItem,
  Person,
  Refusal,
  Reply,
  View,
  You,
} from "./types";
import "./pictures";
import { language, say } from "../common/messages";
import { DeckContext } from "../components/cards";
import { Gone } from "../components/gone";
import { forgetParty, noteVisit } from "../features/access/recent-parties";
import { playAgain } from "../features/matches/play-again";
import { guardLinks } from "./links";
import { keepOffline } from "./offline";
import { keptRefusals, takeRefusal } from "./refused";
import { hasStatus, onStatus, setStatus } from "./status";

export interface Party {
  view: View;
  you: You;
  me: Person | undefined;
  people: Person[];
  person: (id: string) => Person;
  decrees: (View["decrees"][0] & DecreeDetails & { byline: string })[];
  /** False for a watcher, and once the party has ended. */
  mayAct: boolean;
  /** For that player or, with none, for anyone. */
  mayRecord: (id?: string) => boolean;
  can: (move: View["screen"]["can"][number]) => boolean;
  mayUndo: (item: Pick<LogItem, "undoers">) => boolean;
  /** False while the view, or anything fetched, may be out of date. */
  live: boolean;
  trouble: string;
  waiting: Command[];
  takeBack: (id: string) => void;
  refusal: Refusal | null;
  /** Set if `refusal` is of a lost tap. */
  lostTap: KeptRefusal | undefined;
  dismissRefusal: () => void;
  playAgain: (page?: string) => Promise<void>;
  /** The caller shows a refusal. */
  post: (...command: CommandArguments) => Promise<Reply>;
  /** The page shows a refusal. */
  send: (...command: CommandArguments) => Promise<void>;
}

const PartyContext = createContext({} as Party);

export const useParty = () => useContext(PartyContext);

/** Shows a page, and keeps it in step with the party. */
export function showParty(Page: () => ComponentChildren) {
  const connection = new Connection(boot.view, boot.you);
  onStatus(() => connection.onChange());
  connection.socket.on("deleted", () => {
    connection.gone = true;
    connection.onChange();
  });
  guardLinks((message) => connection.report(message ? { code: "", message } : null));
  connection.open();
  showPage(<Live connection={connection} Page={Page} />);
}

function Live({ connection, Page }: { connection: Connection; Page: () => ComponentChildren }) {
  const [, setChanges] = useState(0);
  connection.onChange = () => {
    setStatus("disconnected", !connection.live && !connection.gone);
    setChanges((changes) => changes + 1);
  };
  const { code, players, hand, settings, next_settings, decrees, ended } = connection.view;
  keepUntranslated([code, spaced(code), ...players.map(({ name }) => name)]);
  // A hidden page shows nobody anything, and would dismiss a refusal unseen.
  const [first] = document.hidden ? [] : keptRefusals(code);
  const kept = useMemo(() => first, [first?.id]);
  useEffect(() => connection.onChange(), []);
  useEffect(() => noteVisit(connection.view, location.pathname), [players.length, hand, ended]);
  useEffect(() => void (connection.gone && forgetParty(code)), [connection.gone]);
  useEffect(
    () =>
      keepOffline([
        location.pathname.slice(boot.root.length),
        `/p/${code}/rules`,
        "/ui/catalogue",
        `/ui/parties/${code}/rules-in-force`,
        ...(language === "en" ? [] : ["/ui/messages"]),
        ...(ended ? reportsOf(code) : []),
      ]),
    [JSON.stringify([settings, next_settings, decrees, ended])],
  );
  if (connection.gone) return <Gone />;
  return (
    <PartyContext.Provider value={partyOn(connection, kept)}>
      <DeckContext.Provider value={settings.deck}>
        <Page />
      </DeckContext.Provider>
    </PartyContext.Provider>
  );
}

/** What people look back at once a party has ended, with the files that show it. */
const reportsOf = (code: string) => [
  ...["history", "records", "league"].map((report) => `/ui/parties/${code}/${report}`),
  `/p/${code}/league`,
  ...["js/league/main.js", "css/league.css", "js/poster.js"].map(
    (file) => `/static/${boot.build}/${file}`,
  ),
];

/** @param kept A refusal that stays until it is dismissed. */
function partyOn(connection: Connection, kept?: KeptRefusal): Party {
  const { view, you } = connection;
  const people = view.players.map((player) => {
    const seat = view.screen.seats[player.id];
    return { ...player, ...seat, score: seat.wins ?? player.points, phone: !seat.phoneless };
  });
  const me = people.find((each) => each.id === you.player);
  const person = (id: string) => people.find((each) => each.id === id) ?? nobody(id);
  const { can, hosts_can = [], hosts_reach = "anyone" } = view.screen;
  const reach = you.host ? hosts_reach : me ? (me.reach ?? "anyone") : "nobody";
  const mayAct = reach !== "nobody";
  return {
    view,
    you,
    me,
    people,
    person,
    mayAct,
    decrees: view.decrees.map((decree) => ({
      ...decree,
      ...view.screen.power.decrees[decree.id],
      byline: say("by {name}", { name: person(decree.author).name }),
    })),
    mayRecord: (id) => reach === "anyone" || (mayAct && id === me?.id),
    can: (move) => mayAct && (can.includes(move) || (you.host && hosts_can.includes(move))),
    mayUndo: ({ undoers }) => undoers !== null && (you.host || undoers.includes(me?.id ?? "")),
    live: connection.live && !hasStatus("stale"),
    trouble: connection.trouble,
    waiting: connection.outbox.waiting,
    takeBack: (id) => connection.outbox.takeBack(id),
    refusal: connection.refusal ?? kept?.error ?? null,
    lostTap: connection.refusal ? undefined : kept,
    dismissRefusal() {
      if (kept && !connection.refusal) takeRefusal(view.code, kept.id);
      connection.report(null);
    },
    async playAgain(page) {
      const message = await playAgain(view.code, page);
      connection.report(message ? { code: "", message } : null);
    },
    post: (...command) => connection.post(...command),
    async send(...command) {
      const reply = await connection.post(...command);
      if (!reply.ok) connection.report(reply.error);
    },
  };
}

/** Stands in for someone whose joining was undone while a sheet still showed them. */
function nobody(id: string): Person {
  // Translators: In place of the name of a player who is no longer in the party.
  const name = say("Someone");
  const counts = { points: 0, penalties: 0, score: 0 };
  return {
    id,
    name,
    avatar: "fox",
    status: "left",
    place: null,
    title: null,
    todo: [],
    phone: false,
    ...counts,
  };
}
