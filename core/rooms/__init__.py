"""Rooms, where people play: everything around a game that is the same for every game.

Each layer imports only those before it. `model` is data, `rules` works out a room's next version, `views`
decides what each viewer sees, and `runtime` stores and announces changes. Only `runtime` awaits.
"""
