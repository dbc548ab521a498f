## Messages that delivery sends by itself

bot-game-begun = Your game has begun, but I can’t write to you. Open a chat with me to see your cards.
bot-lobby-expired = Nobody started this game, so the table has closed.
bot-since =
    { $moved ->
        [1] Since your last move
       *[0] So far
    }

## The ranking of a group's tables

bot-evening-best =
    { $count ->
        [1] { $names } wins the evening!
       *[other] { $names } share the evening’s win!
    }
bot-evening-result =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }, { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
bot-evening-order = Ranked by place at one’s own table, then by points.
