## The game, its options and its cast

game-sheriff = Sheriff of Nottingham
game-sheriff-blurb = Pack a bag, look the sheriff in the eye and swear it is all apples. A game of bluffs and bribes.
sheriff-lobby-sixth = A sixth player brings deputies: two players share the sheriff’s badge each round.
sheriff-lobby-deputies = With six at a table, two deputies share the sheriff’s badge each round.

option-laps = Turns as sheriff
option-laps-value =
    { $value ->
        [auto] standard
       *[other] { $value }
    }
option-hand = Hand
option-hand-value = { $value } cards
option-royal = Royal goods
option-royal-note = Rare contraband that counts towards titles.
option-royal-value = { option-switch }
option-black_market = Black market
option-black_market-note = Three like contraband cards sell for more.
option-black_market-value = { option-switch }
option-burn = Ten cards removed unseen
option-burn-note = So that counting cards is less sure.
option-burn-value = { option-switch }
option-together = Merchants move at once
option-together-note = For slow games: nobody waits for a turn to exchange or declare.
option-together-value = { option-switch }

cast-marian = Marian
cast-tuck = Friar Tuck
cast-john = Little John
cast-will = Will Scarlet
cast-alan = Alan-a-Dale
cast-guy = Sir Guy
cast-maud = Old Maud
cast-much = Much

sheriff-taunt-honest = Would this face lie to you?
sheriff-taunt-dare = Go on, open it. I could use the money.
sheriff-taunt-clucking = Since when do apples cluck?
sheriff-taunt-smell = I can smell the pepper from here.
sheriff-taunt-granny = It is only cheese for my poor old granny.
sheriff-taunt-cheap = You call that a bribe?
sheriff-taunt-robbery = Even Robin Hood leaves you your boots!
sheriff-taunt-remember = I shall remember this when I wear the badge.

## Goods

sheriff-good-apples = Apples
sheriff-good-cheese = Cheese
sheriff-good-bread = Bread
sheriff-good-chickens = Chickens
sheriff-good-pepper = Pepper
sheriff-good-mead = Mead
sheriff-good-silk = Silk
sheriff-good-crossbows = Crossbows
sheriff-good-green_apples = Green apples
sheriff-good-golden_apples = Golden apples
sheriff-good-gouda = Gouda
sheriff-good-blue_cheese = Blue cheese
sheriff-good-rye = Rye bread
sheriff-good-pumpernickel = Pumpernickel
sheriff-good-royal_rooster = Royal rooster
sheriff-good-contraband = Contraband
sheriff-good-order = Order for { $good } ({ $value })

## Goods counted

sheriff-cards-apples =
    { $count } { $count ->
        [one] apple
       *[other] apples
    }
sheriff-cards-cheese =
    { $count } { $count ->
        [one] cheese
       *[other] cheeses
    }
sheriff-cards-bread =
    { $count } { $count ->
        [one] loaf
       *[other] loaves
    }
sheriff-cards-chickens =
    { $count } { $count ->
        [one] chicken
       *[other] chickens
    }
sheriff-cards-pepper = { $count } pepper
sheriff-cards-mead = { $count } mead
sheriff-cards-silk = { $count } silk
sheriff-cards-crossbows =
    { $count } { $count ->
        [one] crossbow
       *[other] crossbows
    }
sheriff-cards-green_apples =
    { $count } { $count ->
        [one] green apple
       *[other] green apples
    }
sheriff-cards-golden_apples =
    { $count } { $count ->
        [one] golden apple
       *[other] golden apples
    }
sheriff-cards-gouda =
    { $count } { $count ->
        [one] gouda
       *[other] goudas
    }
sheriff-cards-blue_cheese =
    { $count } { $count ->
        [one] blue cheese
       *[other] blue cheeses
    }
sheriff-cards-rye =
    { $count } { $count ->
        [one] rye loaf
       *[other] rye loaves
    }
sheriff-cards-pumpernickel =
    { $count } { $count ->
        [one] pumpernickel
       *[other] pumpernickels
    }
sheriff-cards-royal_rooster =
    { $count } { $count ->
        [one] royal rooster
       *[other] royal roosters
    }
sheriff-cards-contraband = { $count } contraband
sheriff-coins =
    { $count } { $count ->
        [one] coin
       *[other] coins
    }
sheriff-cards-order = the { $good } order ({ $value })
sheriff-nothing = nothing
