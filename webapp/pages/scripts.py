"""Joins the modules that most pages need into a few scripts, since each request delays a slow phone.

The modules of each folder in `JOINED` are served as one, `index.js`, so their top-level names must differ.
The early script stays apart, since it runs before the others have arrived.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping
from graphlib import TopologicalSorter

JOINED = ("js/lib/", "js/room/")
EARLY_SCRIPT = "js/lib/session.js"

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(.+)";\n', re.MULTILINE)


def imports(name: str, source: str) -> Iterator[tuple[str, list[str]]]:
    """Yields each module that a script imports statically, with the names that it takes from it."""
    for names, path in _IMPORT.findall(source):
        module = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        yield module, [each.strip() for each in names.split(",") if each.strip()]


def joined(sources: Mapping[str, str]) -> dict[str, str]:
    """Returns the scripts to serve, by name. Within one, each module follows those that it imports."""
    served_as = {name: _served_as(name) for name in sources}
    graph = {name: dict(imports(name, source)) for name, source in sources.items()}
    bodies: dict[str, str] = {}
    wanted: dict[str, dict[str, set[str]]] = {script: {} for script in served_as.values()}
    for name in TopologicalSorter(graph).static_order():
        script = served_as[name]
        bodies[script] = bodies.get(script, "") + _IMPORT.sub("", sources[name])
        for module, names in graph[name].items():
            if served_as[module] != script:
                wanted[script].setdefault(served_as[module], set()).update(names)
    return {script: "".join(_import_lines(script, wanted[script])) + body for script, body in bodies.items()}


def _served_as(name: str) -> str:
    folders = JOINED if name != EARLY_SCRIPT else ()
    return next((f"{folder}index.js" for folder in folders if name.startswith(folder)), name)


def _import_lines(script: str, wanted: Mapping[str, set[str]]) -> Iterator[str]:
    for module, names in wanted.items():
        path = posixpath.relpath(module, posixpath.dirname(script))
        yield f'import {{ {", ".join(sorted(names))} }} from "./{path}";\n'
