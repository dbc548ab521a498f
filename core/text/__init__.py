"""The catalogue: one folder of Fluent files for each language, shared by the bot and the web app.

Messages are plain text. Templates add the markup and escape the whole message, so a player's name
can never become a tag.
"""

from core.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES, Words, choose_language, words_in
from core.text.typed import isolated, one_line

__all__ = ["DEFAULT_LANGUAGE", "LANGUAGES", "Words", "choose_language", "isolated", "one_line", "words_in"]
