## Messages that delivery sends by itself

bot-game-begun = Your game has begun, but I can’t write to you. Open a chat with me to see your cards.
bot-lobby-expired = Nobody started this game, so the table has closed.
