## The café

page-gnomes-phase =
    { $phase ->
        [turn] Open for business
        [roll] The dice are down
        [tuning] A new machine
        [sale] Coffee’s up!
        [break] A breather
        [closing] Closing time
        [paused] Paused
       *[over] Closed
    }
page-gnomes-met =
    { $met ->
        [1] We have it:
       *[0] Still lacking:
    }
page-gnomes-not = not { $property }
page-gnomes-errands = To get: { $needs }
page-gnomes-all-here = Everything is here
page-gnomes-no-order = No visitors
page-gnomes-no-order-note = Something shuffles outside the door.
page-gnomes-till = Till
page-gnomes-due =
    { $rounds ->
        [0] Debt due after order { $orders }
       *[other] Debt due after round { $rounds }
    }
page-gnomes-evil =
    { $evil ->
        [mushroom_king] Mushroom King
        [earth_elephant] Earth Elephant
       *[curious_visitor] Curious Visitor
    }
page-gnomes-evil-state =
    { $state ->
        [asleep] asleep
        [banished] banished
        [idle] dazed
       *[awake]
            { $evil ->
                [mushroom_king] ruins sources
                [earth_elephant] breaks machines
               *[curious_visitor] eats ingredients
            }
    }
page-gnomes-pantry = Sources and stock
page-gnomes-books = The café’s books
page-gnomes-menu-empty = Sell a cup, name it, and it goes up here.
page-gnomes-cup =
    { $fits ->
        [1] As ordered!
       *[0] Not as ordered
    }
page-gnomes-coin =
    { $count ->
        [one] coin
       *[other] coins
    }
page-gnomes-materials =
    { $count ->
        [one] material
       *[other] materials
    }
page-gnomes-stands = As it stands: { $effect }.

## The primer

page-gnomes-primer-1-title = Fill the order
page-gnomes-primer-1 = One g’nome forages for what the order lacks, one builds machines, and one brews the coffee.
page-gnomes-primer-2-title = Roll two successes
page-gnomes-primer-2 = Every job is a roll. Fives and sixes succeed: two is perfect, and three ends in disaster. Friends can help mend a roll.
page-gnomes-primer-3-title = Pay the debt
page-gnomes-primer-3 = Each cup sold puts coins in the till. Have enough when the collectors come, and you all win.

## Moves

page-gnomes-hint-turn = Pick a plan, and aim for exactly two successes.
page-gnomes-hint-roll = Two successes are best. A nickname or a friend can mend a roll.
page-gnomes-outcomes = What each number of successes does
page-gnomes-deed =
    { $verb ->
        [forage] Forage
        [build] Build
        [retune] Retune
        [brew] Brew
        [fight] Fight
        [sell] Sell
        [vent] Vent
        [manage] Manage
        [hire] Go’blins
        [cut_in] Jump the queue
        [call_help] Wait for help
        [modulate] Modulator
        [give] Give a die
        [take] Take a die
        [nickname] Nickname
       *[pass] Skip
    }
page-gnomes-adjust =
    { $verb ->
        [brew] Recipe
        [swap] Swap
        [sell] Pitch
       *[other] Change
    }
page-gnomes-aside =
    { $verb ->
        [rename] New nickname…
       *[delist] Menu…
    }
page-gnomes-roll = Roll { gnomes-dice }
page-gnomes-rebuild = rebuild
page-gnomes-choose-materials = Choose the materials
page-gnomes-name-cup = Name the coffee…
page-gnomes-shop = Trinkets
page-gnomes-price = Costs one coin
page-gnomes-trinket-does =
    { $trinket ->
        [goblins] two actions in a turn
        [modulator] 3+ counts as 2
        [rubber_leg] vent without limit
       *[cap] jump the queue
    }

## The end

page-gnomes-reckoning = { $coins } in the till, { $debt } owed
page-gnomes-story = How it went
page-gnomes-copy = Copy
page-gnomes-copied = The story is copied. Paste it to your friends.
page-gnomes-own-answer = Your answer…
page-gnomes-rescued = That form has closed. Your words are in the chat’s field.
page-gnomes-cost =
    { $of ->
        [nickname] once an order
       *[help] once a round
    }
