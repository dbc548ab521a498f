## The game and its settings

game-gnomes = Dungeons, G’nomes & Coffee
game-gnomes-blurb = Three g’nomes, one dungeon café and a debt. Roll dice, build dubious machines and brew absurd coffee together.
option-scenario = Scenario
option-scenario-value =
    { $value ->
        [rush] rush, 10 rounds
       *[three_orders] three orders
    }
option-difficulty = Debt
option-difficulty-value =
    { $value ->
        [easy] small
        [hard] crushing
       *[normal] serious
    }

cast-fizzle = Fizzle
cast-grumble = Grumble
cast-pip = Pip
cast-nib = Nib
cast-bramble = Bramble
cast-soot = Soot

gnomes-taunt-help = A little help here!
gnomes-taunt-planned = That was the plan all along.
gnomes-taunt-touch = Who touched my boiler?
gnomes-taunt-smell = Is it meant to smell like that?
gnomes-taunt-drink = I’d drink that. Once.
gnomes-taunt-genius = Genius!
gnomes-taunt-collectors = I can hear the collectors…
gnomes-taunt-hat = I’ll eat my hat. With foam.

## G'nomes

gnomes-forager = forager
gnomes-tinkerer = tinkerer
gnomes-brewer = brewer
gnomes-hasty = Hasty
gnomes-grouch = Grouch
gnomes-braggart = Braggart
gnomes-miser = Miser
gnomes-butterfingers = Butterfingers
gnomes-bore = Bore

## Properties

gnomes-hot = hot
gnomes-cold = cold
gnomes-sour = sour
gnomes-bitter = bitter
gnomes-hearty = hearty
gnomes-sweet = sweet
gnomes-spicy = spicy
gnomes-dull = dull
gnomes-salty = salty
gnomes-black = black
gnomes-meaty = meaty
gnomes-smoked = smoked

## Sources, ingredients and materials

gnomes-mine = a coffee mine
gnomes-barbarica = barbarica
gnomes-corobusta = corobusta
gnomes-batonica = batonica
gnomes-spicy_pepper = spicy ghost pepper
gnomes-dull_pepper = dull ghost pepper
gnomes-cave = languid cave
gnomes-swamp = salt swamp
gnomes-colony = cuttlefish colony
gnomes-farm = bacon farm
gnomes-nuts = nuts
gnomes-mushrooms = mushrooms
gnomes-moss = moss
gnomes-curd = curd
gnomes-roots = roots
gnomes-beetles = beetles
gnomes-log = log
gnomes-oil = oil
gnomes-vase = vase
gnomes-pipe = pipe
gnomes-boot = boot
gnomes-skull = skull
gnomes-anything = whatever turns up
gnomes-nothing = nothing new

## Machines

gnomes-boiler = boiler
gnomes-beater = foam beater
gnomes-shredder = shredder
gnomes-smoker = smoker
gnomes-chiller = chiller
gnomes-washer = washer
gnomes-boiler-does = no brewing without it
gnomes-beater-does = makes foam
gnomes-shredder-does = makes shavings
gnomes-smoker-does = makes it smoked
gnomes-chiller-does = cold in place of hot
gnomes-washer-does = removes a property
gnomes-machine-with = { $machine } ({ $properties })
gnomes-washer-with = { $machine } (removes: { $properties })

## Cups and orders

gnomes-foam = { $ingredient } foam
gnomes-shavings = { $ingredient } shavings
gnomes-made-of =
    { $ingredient ->
        [nuts] nut
        [mushrooms] mushroom
        [moss] moss
        [curd] curd
        [roots] root
       *[beetles] beetle
    }
gnomes-named-cup = “{ $name }” ({ $cup })
gnomes-cup-but-not = { $cup }, but not { $ban }
gnomes-need-ban = a way to remove “{ $property }”
gnomes-stock-coffee =
    { $of ->
        [0] Minotaur’s
        [1] Debtor’s
        [2] Last-Chance
        [3] Grandma’s Revenge
        [4] Deep Cellar
       *[5] Monday
    } { $drink ->
        [0] Latte
        [1] Espresso
        [2] Cappuccino
        [3] Mocha
        [4] Ristretto
       *[5] Macchiato
    }
gnomes-dice =
    { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }
gnomes-die =
    { $hit ->
        [1] { $face } (a success)
       *[0] { $face }
    }
gnomes-successes =
    { $count ->
        [0] no successes
        [one] { $count } success
       *[other] { $count } successes
    }

## Evils and trinkets

gnomes-mushroom_king = the Mushroom King
gnomes-earth_elephant = the Earth Elephant
gnomes-curious_visitor = the Curious Visitor
gnomes-mushroom_king-does = Ruins a source after every round.
gnomes-earth_elephant-does = Tramples a machine after every round.
gnomes-curious_visitor-does = Eats an ingredient after every round.
gnomes-goblins = hired go’blins
gnomes-modulator = success modulator
gnomes-rubber_leg = rubber stress leg
gnomes-cap = “Just a Quick Question” cap
gnomes-goblins-does = Once: take two actions in one turn.
gnomes-modulator-does = Once: three or more successes count as two.
gnomes-rubber_leg-does = Once: vent any number of dice.
gnomes-cap-does = Once: take your turn ahead of the queue.

## A manager's requests

gnomes-task-forage = find: { $target }
gnomes-task-build = build: { $target }
gnomes-task-fight = fight { $target }
gnomes-task-brew = brew the coffee
gnomes-task-retune = retune the washer
gnomes-task-vent = let off steam
gnomes-task-pass = touch nothing

## The forager's adventure

gnomes-adventure = A tale to tell, if you like: you meet { $who }. It is about { $why }, and you settle it by { $how }.
gnomes-goblin_family = go’blins at home
gnomes-drink_fighter = a hot-drinks fighter
gnomes-trap = a trap
gnomes-artefact = an artefact
gnomes-minotaurs = the minotaur kings
gnomes-boar = a stick’y boar
gnomes-lost_thing = something lost
gnomes-brawl = a fight
gnomes-rescue = a rescue from { $captor }
gnomes-force = force
gnomes-diplomacy = diplomacy
gnomes-cunning = cunning

## The state of the café

gnomes-round =
    { $rounds ->
        [0] Round { $round }
       *[other] Round { $round } of { $rounds }
    }
gnomes-order =
    { $orders ->
        [0] Order { $number }
       *[other] Order { $number } of { $orders }
    }
gnomes-rounds-left =
    { $rounds ->
        [1] last round!
       *[other] { $rounds } rounds left
    }
gnomes-till = till { $coins }, debt { $debt }
gnomes-idle = Dazed: skips the next raid.
gnomes-bond = the { $buddy } may help the { $role } with two dice
gnomes-verdict =
    { $won ->
        [1] The café is saved!
       *[0] The café is lost
    }
gnomes-basics = Fives and sixes succeed. Two successes are best, and three are too many.
gnomes-shop-warning = Coins spent here won’t go towards the debt.
gnomes-shop-surplus = The collectors have left some change. Trinkets keep until next time.
gnomes-shelf-machines = Machines
gnomes-shelf-sources = Sources
gnomes-shelf-ingredients = Ingredients
gnomes-shelf-materials = Materials
gnomes-shelf-cup = In the cup
gnomes-shelf-menu = Menu
gnomes-shelf-nicknames = Nicknames
gnomes-shelf-bonds = Buddies
gnomes-trinket =
    { $trinket ->
        [goblins] Go’blins
        [modulator] Modulator
        [rubber_leg] Rubber leg
       *[cap] Cap
    }
gnomes-shelf-trinkets = Trinkets
