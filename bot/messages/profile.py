"""Builds the answers to /me: a person's name and portrait, and the questions that change them."""

from bot.games import DEFAULT_RENDERER
from bot.messages.general import line
from bot.render.links import Links
from bot.render.posts import Button, Post, flow
from bot.render.taps import Op, button
from bot.render.text import render
from core.accounts.people import Person
from core.results.picture.picture import Picture, svg_templates
from core.rooms.model.portraits import PORTRAITS
from core.text import LANGUAGES, Words, isolated, words_in

_TEMPLATES = svg_templates("bot.render", "templates")


class Gallery(Picture, frozen=True):
    """Every portrait with its name."""

    def svg(self, sprite: str) -> str:
        template = _TEMPLATES.get_template("gallery.svg.jinja")
        return template.render(sprite=sprite, portraits=PORTRAITS, words=words_in(self.language))


def summary(person: Person) -> Post:
    words = person.words
    rows = [
        [button(f"✏️ {words('profile-rename')}", Op.RENAME)],
        [button(f"🎭 {words('profile-choose')}", Op.PORTRAITS)],
    ]
    if person.name_chosen:
        rows.append([button(f"↩️ {words('profile-telegram-name')}", Op.TELEGRAM_NAME)])
    text = render("profile.html", words=words, name=isolated(person.name), character=person.character)
    return Post(text, rows)


def name_question(words: Words) -> Post:
    return Post(line(words("profile-which-name")).text, asks_for_reply=True)


def is_name_question(text: str | None) -> bool:
    return any(text == words_in(language)("profile-which-name") for language in LANGUAGES)


def portrait_question(person: Person) -> Post:
    words = person.words
    choices = (
        button(words(f"cast-{each}"), Op.PORTRAIT, "success" if each == person.character else None, key=each)
        for each in PORTRAITS
    )
    gallery = Gallery(DEFAULT_RENDERER.game, words.language)
    return Post(line(words("profile-which-portrait")).text, flow(choices), gallery)


def in_private(words: Words, links: Links) -> Post:
    onward = Button(text=f"✉️ {words('profile-title')}", url=links.start("profile", "me"))
    return line(words("profile-in-private"), onward)
