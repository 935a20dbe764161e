"""The floor for this stack: our server, and an app that stores nothing and sends a fixed view."""

from gevent import monkey

monkey.patch_all()

import sys  # noqa: E402
from itertools import count  # noqa: E402

import msgspec  # noqa: E402
from flask import Flask, session  # noqa: E402
from flask_socketio import SocketIO, emit, join_room  # noqa: E402

from companion.server.listening import listen  # noqa: E402
from companion.server.sockets import PacketJson  # noqa: E402
from companion.server.websocket import WebSocket  # noqa: E402

app = Flask(__name__)
sockets = SocketIO(
    app, async_mode="gevent", async_handlers=False, cors_allowed_origins="*", json=PacketJson
)
sockets.server.eio._async = {**sockets.server.eio._async, "websocket": WebSocket}
versions = count(1)


@app.get("/healthz")
def health():
    return "ok"


@sockets.on("connect")
def connect(auth):
    session.update(room=auth["code"], view=msgspec.json.encode(auth["view"]))
    join_room(auth["code"])


@sockets.on("command")
def command(_sent):
    version = next(versions)
    emit("view", {"version": version, "view": msgspec.Raw(session["view"])}, to=session["room"])
    return {"ok": True, "entry": version}


listen(app, "127.0.0.1", [int(sys.argv[sys.argv.index("--port") + 1])]).serve_forever()
