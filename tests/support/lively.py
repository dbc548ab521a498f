"""Moves a `Table` at random, so that its game has lies, bribes and fines in it."""

from tests.support.random_play import random_values


async def move_at_random(table, rng):
    screens = {name: await table.screen(name) for name in table.ids}
    offered = [(name, form) for name, screen in screens.items() for form in screen.choices if form.game]
    name, form = rng.choice(offered)
    suggested = form.suggestions and rng.random() < 0.5
    await table.play(name, form.key, rng.choice(form.suggestions) if suggested else random_values(form, rng))


async def guess_at_random(table, rng):
    for name in table.ids:
        if form := (await table.screen(name)).form("guess"):
            await table.play(name, form.key, rng.choice(form.suggestions))


async def finish_at_random(table, rng):
    while (await table.room()).status != "over":
        await guess_at_random(table, rng)
        await move_at_random(table, rng)
