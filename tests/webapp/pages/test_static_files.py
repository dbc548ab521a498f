"""The structure of the scripts and stylesheets."""

import posixpath
import re
from graphlib import TopologicalSorter

from webapp.pages import assets

SCRIPTS = {name: body.decode() for name, body in assets.files().items() if name.endswith(".js")}
ENTRY_SCRIPTS = {name for name in SCRIPTS if name.startswith("js/pages/") or name.endswith("/script.js")}
EARLY_SCRIPT = "js/lib/session.js"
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
    for name in SCRIPTS.keys() - ENTRY_SCRIPTS - {EARLY_SCRIPT}:
        top_level = re.findall(r"^[^\s})\]].*", SCRIPTS[name], re.MULTILINE)
        assert [line for line in top_level if not DECLARATION.match(line)] == [], name
    assert [name for name, source in SCRIPTS.items() if 'import "' in source] == []


def test_the_early_script_imports_nothing():
    assert imports_of(EARLY_SCRIPT) == set()


def test_a_page_preloads_indirect_imports_but_not_dynamic_ones():
    assert "js/lib/double_press.js" in assets.imported_by(["js/pages/plain.js"])
    assert "js/call/call.js" not in assets.imported_by(["js/call/launcher.js"])


def test_a_script_is_served_with_its_code_on_the_same_lines_and_without_its_comment_lines():
    for path in assets.STATIC_FOLDER.glob("js/**/*.js"):
        served = SCRIPTS[path.relative_to(assets.STATIC_FOLDER).as_posix()].splitlines()
        for written, sent in zip(path.read_text().splitlines(), served, strict=True):
            is_comment = re.fullmatch(r" *(//.*|/\*\*|/\*\*.*\*/| \*.*)", written)
            assert sent == ("" if is_comment else written), path


def test_every_stylesheet_on_disk_is_served_and_never_twice_in_one_file():
    served = [body for name, body in assets.files().items() if name.endswith(".css")]
    assert not any(b"@import" in body for body in served)
    for path in assets.WEBAPP_FOLDER.rglob("*.css"):
        if b"@import" not in (rules := path.read_bytes()):
            assert max(body.count(rules) for body in served) == 1, path


def test_the_flags_that_stylesheets_ask_about_are_those_that_scripts_set():
    styles = "".join(body.decode() for name, body in assets.files().items() if name.endswith(".css"))
    asked = set(re.findall(r'data-has~="([^"]+)"', styles))
    calls = "".join(re.findall(r"flagContents\(\{.*?\}\);", "".join(SCRIPTS.values()), re.DOTALL))
    declared = set(re.findall(r'[{,]\s*"?([\w-]+)"?: ["\']', calls))
    for counts in re.findall(r"items\(([\d, ]+)\)", calls):
        declared |= {f"{count}-items" for count in counts.split(", ")}
    assert asked == declared != set()
