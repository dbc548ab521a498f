"""The portraits that a person may choose, in any game.

Each is a symbol in `webapp/static/art/portraits.svg`, and has its name in the message `cast-ID`.
"""

PORTRAITS = (
    *("archer", "smith", "monarch", "stargazer", "weaver", "jester"),
    *("witch", "scribe", "warrior", "healer", "florist"),
    *("fox", "owl", "cat", "bear", "frog"),
    *("marian", "tuck", "john", "will", "alan", "guy", "maud", "much"),
    *("fizzle", "grumble", "pip", "nib", "bramble", "soot"),
)
