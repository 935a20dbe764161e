"""Finds the kinds of command and event, so that declaring one is enough for it to be read."""

import operator
from collections.abc import Iterator
from functools import reduce
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, TypeVar

from msgspec import Struct

S = TypeVar("S", bound=Struct)


def tagged_kinds(base: type[S], package: str) -> dict[str, type[S]]:
    """Import all of a package, and return by tag each subclass of `base` that names its own."""
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)
    # msgspec gives a class that names no tag its own name as one.
    tags = {kind: str(kind.__struct_config__.tag) for kind in _subclasses(base)}
    return {tags[kind]: kind for kind in sorted(tags, key=tags.__getitem__) if tags[kind].islower()}


def union_of(kinds: dict[str, type[S]]) -> Any:  # noqa: ANN401
    return reduce(operator.or_, kinds.values())


def _subclasses(base: type[S]) -> Iterator[type[S]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _subclasses(kind)
