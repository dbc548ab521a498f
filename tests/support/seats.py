"""Helpers that give a seat of a `Table` to a newcomer, and play on to a given round."""


async def give_seat(table, name, seat):
    await table.join(name)
    await table.do(name, "sit")
    await table.do((await table.screen()).host.name, "approve", seat=[seat])


async def reach_round(table, number):
    while (await table.room()).round < number:
        await table.step()
