"""Broadcasts to the other processes through Redis. No command waits for it, or fails with it."""

import logging
import secrets
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from urllib.parse import parse_qsl, urlencode, urlsplit

import gevent
import msgspec
from gevent.queue import Full, Queue

from companion.server.redis_options import redis_options

CHANNEL = "companion"
MOST_WAITING = 1000
SECONDS_TO_ANSWER = 5
RETRY_SECONDS = 1

logger = logging.getLogger("companion")


def without_verification(url: str) -> str:
    """Change a rediss:// URL to accept any certificate. The connection stays encrypted."""
    parts = urlsplit(url)
    if parts.scheme != "rediss":
        return url
    query = dict(parse_qsl(parts.query)) | {"ssl_cert_reqs": "none"}
    return f"{url.partition('?')[0]}?{urlencode(query)}"


class Broadcast(msgspec.Struct, frozen=True):
    """A Socket.IO event for everyone in a room."""

    event: str
    room: str
    arguments: tuple[msgspec.Raw, ...]


class _Published(msgspec.Struct, frozen=True):
    process: str
    broadcast: Broadcast


class RedisQueue:
    """Publishes this process's broadcasts, and passes those of the others to `deliver`.

    Socket.IO's own `RedisManager` publishes inside `emit`, so a slow Redis would delay each tap.
    A broadcast that is lost does no harm, because phones ask for what they have missed.
    """

    def __init__(self, url: str, deliver: Callable[[Broadcast], None]) -> None:
        from redis import Redis

        options = redis_options() | {"socket_keepalive": True}
        self._publisher = Redis.from_url(url, socket_timeout=SECONDS_TO_ANSWER, **options)
        # The subscriber waits for ever, and keep-alives tell it if Redis has gone.
        self._subscriber = Redis.from_url(url, socket_timeout=None, **options)
        self._deliver = deliver
        self._process = secrets.token_hex(8)
        self._outgoing: Queue[Broadcast] = Queue(MOST_WAITING)
        self._has_warned = False
        gevent.spawn(self._publish_in_order)
        gevent.spawn(self._listen_for_ever)

    def publish(self, broadcast: Broadcast) -> None:
        with suppress(Full):
            self._outgoing.put_nowait(broadcast)

    def _publish_in_order(self) -> None:
        while True:
            message = msgspec.json.encode(_Published(self._process, self._outgoing.get()))
            with self._warning_of_failure():
                self._publisher.publish(CHANNEL, message)
                self._has_warned = False

    def _listen_for_ever(self) -> None:
        while True:
            with self._warning_of_failure():
                self._listen()
            gevent.sleep(RETRY_SECONDS)

    def _listen(self) -> None:
        self._publisher.ping()  # Unlike the subscriber, it gives up on a Redis that is silent.
        subscription = self._subscriber.pubsub(ignore_subscribe_messages=True)  # type: ignore[no-untyped-call]
        with subscription:
            subscription.subscribe(CHANNEL)
            self._has_warned = False
            for message in subscription.listen():
                with suppress(msgspec.DecodeError):  # Another program may use the same channel.
                    published = msgspec.json.decode(message["data"], type=_Published)
                    if published.process != self._process:
                        self._deliver(published.broadcast)

    @contextmanager
    def _warning_of_failure(self) -> Iterator[None]:
        """Catch an error, and log it unless one has been logged since Redis last worked."""
        try:
            yield
        except Exception as error:  # A bad option in the URL raises more than `RedisError`.
            if not self._has_warned:
                logger.warning("event=redis_unreachable reason=%s", _reason(error))
            self._has_warned = True


def _reason(error: Exception) -> str:
    if isinstance(error.__context__, ssl.SSLCertVerificationError):
        return f"{error} For a self-signed certificate, see --redis-no-verify."
    return str(error)
