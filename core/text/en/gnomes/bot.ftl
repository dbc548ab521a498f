## Buttons

bot-gnomes-buy = { gnomes-trinket } · 1🪙
bot-gnomes-own-way =
    { $verb ->
        [forage] Other finds
        [build] Other machines
        [brew] Own recipe
        [tune] Other properties
        [vent] Curse
       *[manage] Boss the { $subject }
    }

## Notes

bot-gnomes-doer = { $role } “{ $nickname }” ({ $name })
bot-gnomes-allies =
    { $trouble ->
        [short] a die of yours could save this roll.
       *[over] you could take a spare success away.
    }
bot-gnomes-tell =
    { $how ->
        [words] Reply to this message to answer.
        [typing] Type your answer, or pick a ready one.
       *[reply] Reply to this message, or pick a ready answer.
    }
bot-gnomes-share = The menu, nicknames, buddies and trinkets are kept for the next meeting.
bot-gnomes-rules-turn = Actions are buttons on the board: two or three plans, and a hint if you want one. After a deed the bot asks about it. Reply to its question: the sillier the better.
