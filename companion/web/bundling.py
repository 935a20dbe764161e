"""Joins a page's modules into one file, since sixty small ones compress and load badly.

It knows only the forms that our scripts use: `import { a, b as c } from "…"`, `import a from "…"`,
`import "…"`, and `export` before a declaration. Vendored libraries stay modules of their own.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import (?:(\{[\w\s,]*\}|\w+) from )?"([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
_STILL_A_MODULE = re.compile(r"^(import|export) .*", re.MULTILINE)


def bundle(entry: str, sources: Mapping[str, str]) -> str:
    """`sources` is by path. A cycle of imports raises `graphlib.CycleError`."""
    needs: dict[str, list[str]] = {}
    waiting = [entry]
    while waiting:
        path = waiting.pop()
        imports = [] if _is_vendored(path) else _IMPORT.findall(sources[path])
        needs[path] = [_resolved(path, relative) for _, relative in imports]
        waiting += [each for each in needs[path] if each not in needs]
    order = [*TopologicalSorter(needs).static_order()]
    names = {path: f"${number}" for number, path in enumerate(order)}
    offered = ", ".join(name for _, name in _EXPORT.findall(sources[entry]))
    modules = "\n".join(
        f'import * as {names[path]} from "{posixpath.relpath(path, posixpath.dirname(entry))}";'
        if _is_vendored(path)
        else f"const {names[path]} = {_enclosed(path, sources[path], names)};"
        for path in order
    )
    return f"{modules}\nexport const {{ {offered} }} = {names[entry]};" if offered else modules


def _enclosed(path: str, source: str, names: Mapping[str, str]) -> str:
    """The module as an expression whose value is its exports."""

    def binding(found: re.Match[str]) -> str:
        wanted = "".join((found[1] or "{}").replace(" as ", ":").split())
        module = names[_resolved(path, found[2])]
        return f"const {wanted}={module}{'' if wanted.startswith('{') else '.default'};"

    body = _IMPORT.sub(binding, _EXPORT.sub(r"\1", source))
    if unknown := _STILL_A_MODULE.search(body):
        raise ValueError(f"{path} cannot be joined to the others: {unknown[0]}")
    exports = ",".join(name for _, name in _EXPORT.findall(source))
    return f"(() => {{\n{body}return {{ {exports} }};\n}})()"


def _resolved(importer: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))


def _is_vendored(path: str) -> bool:
    return path.startswith("vendor/")
