## The table

bot-sheriff-round = Round { $round } of { $rounds }
bot-sheriff-phase =
    { $phase ->
        [market] Market
        [packing] Packing
        [declaring] Declaring
        [debt] A fine
        [black_market] Black market
        [booty] The booty
       *[inspection] Inspection
    }
bot-sheriff-discarded =
    { $count ->
        [0] no discards
       *[other] discarded { $cards }
    }
bot-sheriff-declared = “{ $cards }”
bot-sheriff-alone = { $name } decides alone
bot-sheriff-vote =
    { $name }: { $opens ->
        [1] open
       *[0] pass
    }{ $deal ->
        [1] , for the bribe
       *[0] { "" }
    }
bot-sheriff-booty = Booty
bot-sheriff-leaders = Leading
bot-sheriff-titles = Titles, for the most of each good
bot-sheriff-final = Final score
bot-sheriff-score =
    { $points } { $part ->
        [goods] goods
        [contraband] contraband
        [orders] orders
       *[titles] titles
    }
bot-sheriff-legend =
    How to read this
    Merchants carry bags past the { $deputies ->
        [1] two deputies
       *[0] sheriff
    } ⭐ and may lie about what is inside. A liar who is caught pays a fine; an honest merchant who is inspected is paid one. The richest wins.
    After each name: coins 🪙, goods on the stall, and face-down contraband 🎴.
    ⏳ awaited · 💼 bag sealed
    🏆 has the most of a good: a bonus at the end
    ✅ passed, honest · 🦊 passed, lying
    😇 opened, honest · 🚨 caught
bot-sheriff-legend-orders = 📜 three contraband of one kind buy an order worth this much

## A player's own

bot-sheriff-my-hand = My hand
bot-sheriff-hand = Your hand
bot-sheriff-bag = Your bag
bot-sheriff-contraband = Your contraband
bot-sheriff-worth =
    worth { $value }, fine { $fine }{ $legal ->
        [1] { "" }
       *[0] { " " }🚫
    }
bot-sheriff-belated-proof = An earlier promise turned out false. Promised: { $promised }. In the bag: { $bag }.

## The rules in a minute

bot-sheriff-options =
    What the options do
    Turns as sheriff: 1 makes a short game.
    Royal goods: dear contraband that also counts towards titles.
    Black market: three contraband of one kind buy an order that is worth far more.
    Ten cards removed unseen: nobody can count the deck.
bot-sheriff-rules-aim = Bring goods into town and end up the richest. Each round one of you is the sheriff, and the rest are merchants.
bot-sheriff-rules-market = Swap up to five cards. Everyone sees your discards.
bot-sheriff-rules-packing = Seal one to five cards in your bag.
bot-sheriff-rules-declaring = Name one legal good. The count is always true; the good need not be.
bot-sheriff-rules-inspection = Everyone haggles. The sheriff lets each bag pass or opens it. Bribe with coins, goods from your stall or cards from the bag. A promise of cards from the bag may be a lie.
bot-sheriff-rules-fines = If an opened bag is honest, the sheriff pays you the fine for every card in it. If not, whatever you did not declare is seized, and you pay the fine for that.
bot-sheriff-rules-score = At the end, add up your coins, the worth of your stall, and titles for the most and second most of each legal good. Contraband 🚫 is worth more, but cannot be declared.
bot-sheriff-rules-more =
    Options, and a table of six
    👑 Royal goods are contraband that counts as two or three goods towards a title.
    📜 On the black market, three contraband of one kind buy an order that is worth far more.
    ⭐ Six players have two deputies in place of a sheriff. They vote on each bag and split the booty; if only one would open a bag, that one deals with it alone.
