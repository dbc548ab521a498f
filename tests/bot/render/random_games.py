"""Seeded games of random moves, played without a server, and the panels that they lead to."""

import re
from html import unescape

from msgspec.structs import replace

from bot.render.context import RenderContext
from bot.render.links import Links
from core.rooms.model.change import Change
from core.rooms.model.options import read_options
from core.rooms.model.room import Room
from core.rooms.rules import chat, match, membership, moves
from core.rooms.views.screens import Screens
from core.text import words_in
from tests.support.random_play import random_values

CODE = "K7QMXP"
LINKS = Links("nottingham_bot", None, has_main_app=False)
NAMES = ("Александра", "Christopher", "Max", "Екатерина Петрова", "Dee", "Борис")


def versions(game, options, seats, rng, talk="", names=NAMES):
    """Every version of a room, with all that was told up to it. With `talk`, players say that at times."""
    room = Room(code=CODE, game_name=game, seed=str(rng.random()), options={})
    change = Change(replace(room, options=read_options(room.game, options)), 1e9)
    for person, name in enumerate(names[:seats], 1):
        membership.join(change, person, name, play=True)
    match.start(change)
    told = []
    while True:
        told += change.told
        yield change.room, told
        if change.room.status == "over":
            return
        change = Change(change.room, 1e9)
        offered = [(p, f) for p in change.room.members for f in moves.forms_of(change.room, p) if f.game]
        person, form = rng.choice(offered)
        if talk and rng.random() < 0.2:
            chat.say(change, person, talk)
        moves.play(change, person, form.key, random_values(form.choice, rng))


def context_of(room, told, person, language, **more):
    words = words_in(language)
    events = [each.event for each in told if person in each.audience]
    return RenderContext(Screens(room, 1e9).of(person, words), words, LINKS, events, **more)


def plain(post):
    """The text as a phone shows it."""
    return re.sub("[\u2060\u2066-\u2069]", "", unescape(re.sub("<[^>]*>", "", post.text)))
