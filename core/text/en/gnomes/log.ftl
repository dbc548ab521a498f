## The log

gnomes-event-round_began = Round { $round }.
gnomes-event-order_placed = Order { $number }: { $order }. The visitor will wait { $rounds } rounds.
gnomes-event-order_expired =
    { $variant ->
        [0] The visitor gives up and goes home to drink tea. The order is lost.
        [1] The visitor has grown a beard and been taken for staff. The order is lost.
       *[2] Only a one-star review is left in the visitor’s chair. The order is lost.
    }
gnomes-deed =
    { $name } { $verb ->
        [forage] goes looking for: { $target }
        [build] sets about building: { $target }
        [brew] fires up the boiler
        [fight] squares up to { $target }
       *[sell] carries the cup out
    }.
gnomes-event-rolled = { gnomes-deed } Dice: { $dice }
gnomes-event-shifted =
    { $name } lives up to “{ $nickname }”, and { $up ->
        [1] a 4 becomes a 5
       *[0] a 5 becomes a 4
    }: “{ $line }”
gnomes-event-dice_given = “{ $cry }” { $name } throws in { gnomes-dice }: { $dice }.
gnomes-event-dice_taken = “{ $cry }” { $name } makes off with { gnomes-dice }: { $dice }.
gnomes-event-roll_settled = { $name }: { gnomes-successes }. { $wit }
gnomes-event-found = The haul: { $things }.
gnomes-event-built =
    { $how ->
        [patched] One more material saves the day. A new machine: { $machine }.
        [unstable] A new machine, trembling slightly: { $machine }.
       *[sound] A new machine: { $machine }.
    }
gnomes-event-build_failed = No machine this time, but the materials are kept.
gnomes-event-retuned = { $name } kicks the washer. It now removes “{ $new }” in place of “{ $old }”.
gnomes-event-brewed =
    In the cup: { $cup }. { $matches ->
        [1] Just what was ordered!
       *[0] Nobody ordered that.
    }
gnomes-event-sold =
    { $coins ->
        [0] { $name } gives the cup away for nothing.
        [one] { $name } sells the cup for { $coins } coin.
       *[other] { $name } sells the cup for { $coins } coins.
    }
gnomes-event-lost =
    { $evil ->
        [mushroom_king] The Mushroom King annexes the { $thing }.
        [earth_elephant] The Earth Elephant sits on the { $thing }.
        [curious_visitor] The Curious Visitor “only has a taste”. Gone from the pantry: { $thing }.
       *[none] The café loses its { $thing }.
    }
gnomes-event-evil_woke =
    { $evil ->
        [mushroom_king] The Mushroom King wakes, and he wants your sources!
        [earth_elephant] The Earth Elephant wakes. Mind the machines!
       *[curious_visitor] The Curious Visitor gets into the pantry. Hide the ingredients!
    }
gnomes-event-evil_idled = { $title } is still seeing stars, and breaks nothing.
gnomes-event-evil_banished = { $title } leaves for good, and { $name } holds the door.
gnomes-event-vented =
    { $stock ->
        [1] { $name } lets off steam: “{ gnomes-line-curse }”
       *[0] { $name } lets off steam.
    } Dice in the pool: { $pool }.
gnomes-event-managed = { $name } manages effectively: “{ $role }, { $task }!”
gnomes-event-turn_passed = { $name } skips the turn and looks busy.
gnomes-event-time_ran_out = Time is up, so the café decides for { $name }.
gnomes-event-narrated = { $name }: “{ $line }”
gnomes-event-nicknamed = { $name } now answers to “{ $nickname }”.
gnomes-event-trinket_bought = { $name } buys a trinket: { $title }.
gnomes-event-trinket_used =
    { $trinket ->
        [goblins] { $name } whistles for the go’blins, and gets two actions.
        [modulator] { $name } turns the success modulator down to two.
        [rubber_leg] { $name } squeezes the rubber leg until it bursts.
       *[cap] { $name } puts on the cap and jumps the queue: “Just a quick question!”
    }
gnomes-event-coffee_listed = On the menu: { $coffee }.
gnomes-event-coffee_named = { $name } names the new coffee “{ $coffee }”.
gnomes-event-coffee_delisted = { $name } wipes “{ $coffee }” off the menu.
gnomes-event-swap_proposed = { $name }: “{ $role }, shall we swap places?”
gnomes-event-swap_answered =
    { $agreed ->
        [1] { $name } agrees to swap from the next round.
       *[0] { $name } will not budge.
    }
gnomes-event-collectors_came = The collectors are here! Debt: { $debt }. In the till: { $coins }. { $verdict }
gnomes-event-bonded = The { $buddy } thanks the { $role } for the help, and they are buddies now: “{ $line }”
gnomes-story-order = Order { $number }: { $order }.
gnomes-story-coffee = It goes on the menu as “{ $name }”.
gnomes-story-gnome = { $role } “{ $nickname }”: { $names }

gnomes-won =
    { $variant ->
        [0] They count it twice and leave, visibly disappointed. The café is saved!
        [1] They take the money and ask for a loyalty card. The café is saved!
       *[2] They had brought a cart for the furniture, and must wheel it home empty. The café is saved!
    }
gnomes-lost =
    { $variant ->
        [0] They take the tables, the sign and the smell. The café is lost.
        [1] They decline to take the rest in foam. The café is lost.
       *[2] They seal the door, and there is no door. The café is lost all the same.
    }

## Stock lines

gnomes-cry-forager = And my hat too!
gnomes-cry-tinkerer = I’m helping!
gnomes-cry-brewer = Coming through!
gnomes-line-curse =
    { $variant ->
        [0] One more word and you’ll be wearing the { $thing }!
        [1] I’ve had more sense out of the { $thing } than out of you two!
       *[2] May the { $thing } haunt your dreams!
    }
gnomes-line-thanks =
    { $variant ->
        [0] I’d have managed without you. Never leave.
        [1] You were in the way at exactly the right moment.
       *[2] You may wear my hat. Briefly.
    }
gnomes-line-hasty =
    { $variant ->
        [0] Done! What were we doing?
        [1] No time to read the label!
        [2] I’ll finish the first half afterwards.
       *[3] Measure never, cut twice!
    }
gnomes-line-grouch =
    { $variant ->
        [0] In my day the dice rolled properly.
        [1] Must I do everything myself? Yes. I must.
        [2] It worked. I hate it.
       *[3] Too damp, too dark, and now this.
    }
gnomes-line-braggart =
    { $variant ->
        [0] Watch this. Eyes shut, one hand.
        [1] They still sing of the last time I did this.
        [2] And that was my bad foot.
       *[3] No autographs until closing time.
    }
gnomes-line-miser =
    { $variant ->
        [0] Every pip on that die cost money!
        [1] Don’t throw that out, it has only been used twice.
        [2] I’m keeping the steam. Bring a jar.
       *[3] Who’s been breathing my air?
    }
gnomes-line-butterfingers =
    { $variant ->
        [0] Oops. Oh, that’s better, actually.
        [1] I didn’t drop it. I put it down quickly.
        [2] Was that bit important?
       *[3] Nobody move. It’s rolling back.
    }
gnomes-line-bore =
    { $variant ->
        [0] Strictly speaking, under paragraph twelve…
        [1] Let me begin with a brief history of the spoon.
        [2] Technically, it’s a cube.
       *[3] Which reminds me of a longer story.
    }
gnomes-line-typed =
    { $variant ->
        [0] They don’t call me that for nothing!
        [1] I have a reputation to keep up.
        [2] It’s in my nature.
       *[3] You knew my name when you hired me.
    }

## How a roll turns out, by its action and its successes

gnomes-wit-forage-0 =
    { $variant ->
        [0] Three hours of walking, all of it round the café.
        [1] The map turns out to be a coffee stain.
       *[2] The expedition gets as far as the bins.
    }
gnomes-wit-forage-1 =
    { $variant ->
        [0] Half of the treasure map was right.
        [1] The sack has a hole, but the big things stay in.
       *[2] Something was lying about unguarded. Almost unguarded.
    }
gnomes-wit-forage-2 =
    { $variant ->
        [0] Everything on the list, and the shelf it stood on.
        [1] The dungeon gives in and helps to carry the bags.
       *[2] The sack comes home first, with a g’nome somewhere under it.
    }
gnomes-wit-forage-3 =
    { $variant ->
        [0] Dug too keenly. The floor says “ow”.
        [1] The sign said “Do not wake”. Such a nice sign, too.
       *[2] That was not a mossy boulder.
    }
gnomes-wit-build-0 =
    { $variant ->
        [0] The drawing was upside down. It was also a menu.
        [1] Everything is in place but the part that makes it a machine.
       *[2] The hammer finds every thumb in the room.
    }
gnomes-wit-build-1 =
    { $variant ->
        [0] It works, as long as nobody looks at it.
        [1] A few parts are left over. Probably spares.
       *[2] It starts at the second kick.
    }
gnomes-wit-build-2 =
    { $variant ->
        [0] It purrs. Nobody built that in, but it purrs.
        [1] A masterpiece, and hardly any of it is glue.
       *[2] Even the lever for show does something useful.
    }
gnomes-wit-build-3 =
    { $variant ->
        [0] It switches itself on. And looks round.
        [1] The test run is heard three dungeons down.
       *[2] One improvement too many. Or nine.
    }
gnomes-wit-brew-0 =
    { $variant ->
        [0] One cup, from a year’s supply.
        [1] Most of it is on the ceiling, but the rest is coffee.
       *[2] The eleventh attempt stays in the cup.
    }
gnomes-wit-brew-1 =
    { $variant ->
        [0] It gurgles, sighs and becomes coffee.
        [1] Exactly by the recipe, to everyone’s surprise.
       *[2] The spoon does not dissolve. A good sign.
    }
gnomes-wit-brew-2 =
    { $variant ->
        [0] Not a drop spilled. The mop feels unwanted.
        [1] The steam curls into a round of applause.
       *[2] So fine that the cup sits up straight.
    }
gnomes-wit-brew-3 =
    { $variant ->
        [0] The coffee is ready. The kitchen is over.
        [1] That valve was there for a reason.
       *[2] Strong enough to wake the dead, and it starts with the nearest.
    }
gnomes-wit-fight-0 =
    { $variant ->
        [0] The evil takes it for a dance and politely applauds.
        [1] A mighty blow, dealt to the hat stand.
       *[2] The battle cry comes out as a hiccup.
    }
gnomes-wit-fight-1 =
    { $variant ->
        [0] A tray to the forehead. The evil needs a sit-down.
        [1] The evil is handed a feedback form, all nine pages.
       *[2] The evil is told its laces are undone, and goes to look for them.
    }
gnomes-wit-fight-2 =
    { $variant ->
        [0] The evil is shown the bill and remembers an appointment.
        [1] One sip of yesterday’s coffee does it.
       *[2] Ancient evil meets a wet mop. The mop wins.
    }
gnomes-wit-fight-3 =
    { $variant ->
        [0] A glorious rout, of the café.
        [1] The evil ducks. The property does not.
       *[2] The evil watches the wreckage and takes notes.
    }
gnomes-wit-sell-0 =
    { $variant ->
        [0] The sales pitch is “it isn’t poisonous, as such”.
        [1] The visitor pays mainly to be let out.
       *[2] The thumb in the cup does not go unnoticed.
    }
gnomes-wit-sell-1 =
    { $variant ->
        [0] The visitor drinks it and can see again within the minute.
        [1] “Interesting,” says the visitor, once able to.
       *[2] An honest price for a dishonest drink.
    }
gnomes-wit-sell-2 =
    { $variant ->
        [0] The visitor weeps, tips, and names a child after the boiler.
        [1] The word “artisanal” works its dark magic.
       *[2] The visitor drinks the coffee and asks to buy the smell.
    }
gnomes-wit-sell-3 =
    { $variant ->
        [0] “The first one’s free!” It was also the only one.
        [1] Such a fine speech that money would only spoil it.
       *[2] The advertising works. Everyone comes to taste, and nobody to pay.
    }
gnomes-event-retracted = { $name } takes those words back.
gnomes-event-tale_told = The tale is told.
gnomes-story-shifted = { $name } lives up to “{ $nickname }”, and a die turns over.
gnomes-story-helped =
    { $gives ->
        [1] “{ $cry }” { $name } throws in { gnomes-dice }.
       *[0] “{ $cry }” { $name } makes off with { gnomes-dice }.
    }
gnomes-story-vented = { $name } lets off steam.
gnomes-story-bonded = The { $role } has earned a buddy: the { $buddy }.
gnomes-story-named = { $name } chalks it on the menu as “{ $coffee }”.
gnomes-quoted = “{ $line }”
gnomes-raid = A raid!
