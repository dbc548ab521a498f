"""The structure of the scripts and stylesheets."""

import posixpath
import re
from graphlib import TopologicalSorter

from webapp.pages import assets, scripts

SERVED = {name: body.decode() for name, body in assets.files().items() if name.endswith(".js")}
SCRIPTS = {
    path.relative_to(root).as_posix(): re.sub(r"(?ms)^ *(//.*?|/\*.*?\*/)$", "", path.read_text())
    for root, pattern in ((assets.STATIC_FOLDER, "js/**/*.js"), (assets.WEBAPP_FOLDER, "games/*/*.js"))
    for path in root.glob(pattern)
}
ENTRY_SCRIPTS = {name for name in SCRIPTS if name.startswith("js/pages/") or name.endswith("/script.js")}
DECLARATION = re.compile(r"(import \{|import \w|export|const|let|function|async function|class)\s?")
LAYERS = ("js/lib/", "js/room/", "js/call/", "js/pages/", "games/")


def imports_of(name):
    """Static and dynamic imports alike."""
    paths = re.findall(r'(?:from |import |import\()"(\.[^"]+)"', SCRIPTS[name])
    return {posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) for path in paths}


def layer_of(name):
    return next(number for number, folder in enumerate(LAYERS) if name.startswith(folder))


def test_scripts_import_only_modules_of_their_own_layer_or_a_lower_one_and_never_in_a_circle():
    graph = {name: imports_of(name) for name in SCRIPTS}
    assert "js/call/call.js" in graph["js/call/launcher.js"]
    assert set(TopologicalSorter(graph).static_order()) == set(SCRIPTS)
    for name, imported in graph.items():
        assert not imported & ENTRY_SCRIPTS, name
        assert all(layer_of(module) <= layer_of(name) for module in imported), name


def test_only_a_script_that_the_page_itself_loads_runs_statements_when_it_is_imported():
    for name in SCRIPTS.keys() - ENTRY_SCRIPTS - {scripts.EARLY_SCRIPT}:
        top_level = re.findall(r"^[^\s})\]].*", SCRIPTS[name], re.MULTILINE)
        assert [line for line in top_level if not DECLARATION.match(line)] == [], name
    assert [name for name, source in SCRIPTS.items() if 'import "' in source] == []


def test_the_early_script_imports_nothing():
    assert imports_of(scripts.EARLY_SCRIPT) == set()


def test_a_page_preloads_indirect_imports_but_not_dynamic_ones():
    assert "js/lib/session.js" in assets.imported_by(["js/pages/plain.js"])
    assert "js/call/call.js" not in assets.imported_by(["js/call/launcher.js"])


def test_joined_modules_follow_what_they_import_and_share_one_import_of_each_other_script():
    sources = {
        "js/room/b.js": 'import { a } from "./a.js";\nimport { x, y } from "../lib/x.js";\nB\n',
        "js/room/a.js": 'import { x } from "../lib/x.js";\nA\n',
        "js/pages/c.js": 'import { b } from "../room/b.js";\nC\n',
        "js/lib/x.js": "X\n",
    }
    assert scripts.joined(sources) == {
        "js/lib/index.js": "X\n",
        "js/room/index.js": 'import { x, y } from "./../lib/index.js";\nA\nB\n',
        "js/pages/c.js": 'import { b } from "./../room/index.js";\nC\n',
    }


def test_no_served_script_declares_a_name_twice():
    for name, source in SERVED.items():
        declared = re.findall(r"(?m)^(?:export )?(?:async )?(?:const|let|function|class) (\w+)", source)
        declared += [each for _, names in scripts.imports(name, source) for each in names]
        assert [each for each in declared if declared.count(each) > 1] == [], name


def test_every_stylesheet_on_disk_is_served_and_never_twice_in_one_file():
    served = [body for name, body in assets.files().items() if name.endswith(".css")]
    assert not any(b"@import" in body for body in served)
    for path in assets.WEBAPP_FOLDER.rglob("*.css"):
        if b"@import" not in (written := path.read_bytes()):
            rules = max(re.split(rb"(?ms)^ */\*.*?\*/\n", written), key=len)
            assert max(body.count(rules) for body in served) == 1, path


def test_the_flags_that_stylesheets_ask_about_are_those_that_scripts_set():
    styles = "".join(body.decode() for name, body in assets.files().items() if name.endswith(".css"))
    asked = set(re.findall(r'data-has~="([^"]+)"', styles))
    calls = "".join(re.findall(r"flagContents\(\{.*?\}\);", "".join(SCRIPTS.values()), re.DOTALL))
    declared = set(re.findall(r'[{,]\s*"?([\w-]+)"?: ["\']', calls))
    for counts in re.findall(r"items\(([\d, ]+)\)", calls):
        declared |= {f"{count}-items" for count in counts.split(", ")}
    assert asked == declared != set()
