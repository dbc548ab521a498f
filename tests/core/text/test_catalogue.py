from collections import Counter

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from core.text import LANGUAGES, choose_language, words_in
from core.text.catalogue import FOLDER


def entries(language):
    files = sorted((FOLDER / language).rglob("*.ftl"))
    return [entry for path in files for entry in parse(path.read_text(encoding="utf-8")).body]


def messages(language):
    return [entry for entry in entries(language) if isinstance(entry, ast.Message)]


class Selects(Visitor):
    def __init__(self, entry):
        self.keys = []
        self.visit(entry)

    def visit_SelectExpression(self, node):  # noqa: N802
        self.keys.append({getattr(variant.key, "name", None) for variant in node.variants})
        self.generic_visit(node)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_parses_and_none_is_defined_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    defined = Counter(message.id.name for message in messages(language))
    assert [name for name, times in defined.items() if times > 1] == []


def test_every_language_has_every_english_message():
    english, *others = ({message.id.name for message in messages(language)} for language in LANGUAGES)
    assert [english - other for other in others if english - other] == []


def test_a_russian_plural_that_has_a_form_for_two_has_one_for_twenty_one():
    lacking = [
        message.id.name
        for message in messages("ru")
        for keys in Selects(message).keys
        if "few" in keys and "one" not in keys
    ]
    assert lacking == []


def test_a_missing_argument_is_an_error_and_not_a_gap_in_the_sentence():
    with pytest.raises(LookupError):
        words_in("en")("room-event-joined")


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["ru"], "ru"),
        ([" RU-ru "], "ru"),
        (["ru_RU"], "ru"),
        (["de", None, "ru"], "ru"),
        (["de"], "en"),
        ([], "en"),
    ],
)
def test_the_first_language_we_speak_is_chosen(tags, language):
    assert choose_language(*tags) == language
