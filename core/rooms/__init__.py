"""Tables where people play: everything around a game that is the same for every game.

`room`, `seating`, `match`, `menu` and `moves` are pure. `service` is the one place that stores and announces
what they work out, and `screens` the one place that decides what a viewer gets to see.
"""
