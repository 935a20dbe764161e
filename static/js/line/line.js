/** @import { Command, Refusal, Reply, View, You } from "../types.js" */

import { io } from "../../vendor/socket.io.js";
import { boot, urlOf } from "../boot.js";
import { setClock } from "./clock.js";
import { ask } from "./http.js";
import { newCommandId, Outbox } from "./outbox.js";

const BEAT_MS = 1500;
const BEATS_PER_PROBE = 3;
const ACK_MS = 1500;

/** The line to the server: a WebSocket when there is one, and the JSON API while there is not. */
export class Line {
  /**
   * @param {View} view
   * @param {You} you
   */
  constructor(view, you) {
    this.view = view;
    this.you = you;
    this.live = true;
    /** @type {Refusal | null} */
    this.refusal = null;
    this.onChange = () => {};
    this.path = `/api/parties/${view.code}`;
    this.outbox = new Outbox(
      view.code,
      (command) => this.deliver(command),
      (reply) => (reply?.ok === false ? this.report(reply.error) : this.onChange()),
    );
    // Socket.IO's own polling needs sticky sessions, so ours stands in for it.
    this.socket = io({
      path: urlOf("/socket.io"),
      transports: ["websocket"],
      auth: { code: view.code },
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
      autoConnect: false,
    });
  }

  open() {
    this.socket.on("view", (view) => this.take(view));
    this.socket.on("you", (you) => this.take(this.view, you));
    this.socket.on("connect", () => this.probe()).connect();
    let beats = 0;
    setInterval(() => {
      if (!this.socket.connected || ++beats % BEATS_PER_PROBE === 0) this.probe();
    }, BEAT_MS);
    // A phone wakes with a socket that looks alive and is dead.
    document.addEventListener("visibilitychange", () => this.probe());
    for (const waking of ["pageshow", "online"]) addEventListener(waking, () => this.probe());
    this.outbox.flush();
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   */
  post(type, fields) {
    this.refusal = null;
    return this.outbox.post({ id: newCommandId(), type, hand: this.view.hand, ...fields });
  }

  /** @param {Refusal | null} refusal */
  report(refusal) {
    this.refusal = refusal;
    this.onChange();
  }

  /**
   * @param {View} view
   * @param {You} you
   */
  take(view, you = this.you) {
    if (view.version > this.view.version) this.view = view;
    if (view.version === this.view.version) this.you = you;
    this.live = true;
    this.onChange();
  }

  async probe() {
    if (document.hidden) return;
    const answer = await this.overSocket("probe");
    if (answer && answer.build !== boot.build) return location.reload();
    if (answer) setClock(answer.now);
    if (answer?.version <= this.view.version) return this.take(this.view);
    await this.overHttp(this.path).catch(() => {});
  }

  /**
   * @param {Command} command
   * @returns {Promise<Reply>}
   */
  async deliver(command) {
    const reply = await this.overSocket("command", command);
    return reply ?? this.overHttp(`${this.path}/commands`, command);
  }

  /**
   * Gives null if there is no socket, or if it turns out to be dead.
   * @param {string} event
   * @param {...unknown} data
   */
  async overSocket(event, ...data) {
    if (!this.socket.connected) {
      if (!this.socket.active) this.socket.connect();
      return null;
    }
    const { id } = this.socket;
    try {
      return await this.socket.timeout(ACK_MS).emitWithAck(event, ...data);
    } catch {
      if (this.socket.id === id) this.socket.disconnect().connect();
      return null;
    }
  }

  /**
   * @param {string} path
   * @param {Command} [command]
   */
  async overHttp(path, command) {
    try {
      const answer = await ask(path, command);
      if (answer.view) this.take(answer.view, answer.you);
      else if (!command) this.report(answer.error);
      return answer;
    } catch (error) {
      this.live = false;
      this.onChange();
      throw error;
    }
  }
}
