## Messages that delivery sends by itself

bot-game-begun = Игра началась, а я не могу вам написать. Откройте чат со мной: там ваши карты.
bot-lobby-expired = Игру так и не начали, и стол закрылся.
