"""Plays either game through the API, using only what every release documents."""

import asyncio

PLAIN_MOVES = ("open_market", "exchange", "pack", "declare", "stand", "pass", "pay", "take", "skip")


def _plain_move(screen):
    """Returns a form that takes the game forward, with values for it."""
    choices = screen["choices"]
    if screen["game"] == "gnomes":
        choices = [each for each in choices if each["verb"] == "ready"] or choices
    else:
        choices = [each for each in choices if each["verb"] in PLAIN_MOVES]
    if not (form := next((each for each in choices if each["game"]), None)):
        return None
    least = {
        field["name"]: field["options"][: field["least"]] for field in form["fields"] if "options" in field
    }
    return form["key"], form.get("suggestions", [least])[0]


async def step(players):
    """Lets one player move, and returns the host's screen. The players are in seat order."""
    screen = await players[0].screen()
    awaited = [seat for seat in screen["awaited"] if seat < len(players)]
    # A sheriff who is a computer waits for the merchants' offers, though only the sheriff is awaited.
    for seat in awaited or range(len(players)):
        if move := _plain_move(await players[seat].screen()):
            status, answer = await players[seat].move(*move)
            assert status in (200, 409), answer  # A computer may have moved first.
            break
    else:
        await asyncio.sleep(0.05)
    return await players[0].screen()


async def play_until(players, condition):
    screen = await players[0].screen()
    async with asyncio.timeout(300):
        while not condition(screen):
            screen = await step(players)
    return screen


def is_over(screen):
    return screen["status"] == "over"
