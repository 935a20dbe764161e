// boardgame.io with its in-memory store, running a game whose state holds our view.

import { createRequire } from "node:module";

const { Server } = createRequire(import.meta.url)("boardgame.io/server");
const port = Number(process.argv[process.argv.indexOf("--port") + 1]);

const game = {
  name: "taps",
  disableUndo: true,
  setup: (_, { view }) => ({ taps: 0, view }),
  turn: { activePlayers: { all: null } },
  moves: {
    tap: ({ G }) => {
      G.taps++;
    },
  },
};
const server = Server({ games: [game], origins: [true] });
server.router.get("/healthz", (context) => {
  context.body = "ok";
});
const listen = server.app.listen.bind(server.app);
server.app.listen = (_, ready) => listen(port, "127.0.0.1", ready);
await server.run(port);
