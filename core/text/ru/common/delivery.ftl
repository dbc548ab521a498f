## Messages that delivery sends by itself

bot-game-begun = Игра началась, а я не могу вам написать. Откройте чат со мной: там ваши карты.
bot-lobby-expired = Игру так и не начали, и стол закрылся.
bot-since =
    { $moved ->
        [1] После вашего хода
       *[0] С начала игры
    }

## The ranking of a group's tables

bot-evening-best =
    { $count ->
        [1] Вечер выигрывает { $names }!
       *[other] Победу вечера делят { $names }!
    }
bot-evening-result =
    { $place }-е место, { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
bot-evening-order = Выше тот, у кого лучше место за своим столом, а при равных местах — у кого больше очков.
