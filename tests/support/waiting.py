import asyncio
import inspect


async def until(condition, seconds=30):
    """Waits for a plain or async function to give something true, and returns that."""
    async with asyncio.timeout(seconds):
        while True:
            found = condition()
            if found := await found if inspect.isawaitable(found) else found:
                return found
            await asyncio.sleep(0.01)
