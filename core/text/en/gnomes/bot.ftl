## Buttons

bot-gnomes-buy = { gnomes-trinket } · 1🪙
bot-gnomes-own-way =
    { $verb ->
        [forage] Other finds
        [build] Other machines
        [brew] Own recipe
        [tune] Other properties
        [vent] Curse
        [nickname] Act it out
       *[manage] Boss the { $subject }
    }

## Notes

bot-gnomes-tell =
    { $private ->
        [1] Type how it went, and it joins the story.
       *[0] Reply to this message to tell how it went.
    }
bot-gnomes-thank =
    { $private ->
        [1] Type a word of thanks for the help.
       *[0] { $names }: reply with a word of thanks for the help.
    }
bot-gnomes-sellers = Chance of the full price
bot-gnomes-share = Forward this to share the story. The menu, nicknames, buddies and trinkets are kept for the rematch.
bot-gnomes-rules-turn = Actions are buttons on the board, and the green one is a good move. Reply to the board to tell how it went: the sillier the better.
