from tests.bot import conftest as with_the_bot

telegram = with_the_bot.telegram
quick_bot = with_the_bot.quick_bot
evening = with_the_bot.evening
