"""The options that every connection to Redis has."""

from typing import Any


def redis_options() -> dict[str, Any]:
    """Return options that turn retries off, since they would hold a command up for seconds."""
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    return {"retry": Retry(NoBackoff(), 0), "socket_connect_timeout": 1}
