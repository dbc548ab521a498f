## The things that ready answers are about

gnomes-prop =
    { $thing ->
        [barbarica] barbarica bean
        [corobusta] corobusta bean
        [batonica] batonica bean
        [spicy_pepper] spicy pepper
        [dull_pepper] dull pepper
        [cave] sweet kiss
        [swamp] salt reed
        [colony] cuttlefish
        [farm] bacon
        [boiler] boiler
        [beater] foam beater
        [shredder] shredder
        [smoker] smoker
        [chiller] chiller
        [washer] washer
        [nuts] nut
        [mushrooms] mushroom
        [moss] moss
        [curd] curd
        [roots] root
        [beetles] beetle
        [log] log
        [oil] oil
        [vase] vase
        [pipe] pipe
        [boot] boot
       *[skull] skull
    }

## Each topic's questions and their ready answers

gnomes-question-forage =
    { $variant ->
        [0] In your way: { $subject }. How do you get past?
        [1] What do you use for a map on this trip?
       *[2] How do you pay for what you find?
    }
gnomes-answer-forage-0 =
    { $answer ->
        [0] I show the { gnomes-prop } and say it’s a permit
        [1] I pose as the { gnomes-prop } until everyone gets bored
       *[2] I lecture on the { gnomes-prop }. They all drop off
    }
gnomes-answer-forage-1 =
    { $answer ->
        [0] I read the grounds. They show the { gnomes-prop }, as always
        [1] I follow the smell of the { gnomes-prop }. Day three
       *[2] I roll the { gnomes-prop } ahead of me and trust it
    }
gnomes-answer-forage-2 =
    { $answer ->
        [0] With half of the { gnomes-prop }. The worse half
        [1] I promise to name my firstborn after the { gnomes-prop }
       *[2] I leave the { gnomes-prop } as a deposit and don’t look back
    }
gnomes-question-build =
    { $variant ->
        [0] What is the { $subject } made of, and how does it work?
        [1] What does the machine’s manual say?
       *[2] What is that lever for?
    }
gnomes-answer-build-0 =
    { $answer ->
        [0] Inside is the { gnomes-prop }. The rest is for show
        [1] It runs on fear of the { gnomes-prop }
       *[2] You hit the top with the { gnomes-prop }, and the bottom drips
    }
gnomes-answer-build-1 =
    { $answer ->
        [0] In case of mutiny, distract with the { gnomes-prop }
        [1] In case of fire, save the { gnomes-prop } first
       *[2] Apologise to the { gnomes-prop } before use
    }
gnomes-answer-build-2 =
    { $answer ->
        [0] That’s no lever, that’s the { gnomes-prop }. Don’t touch
        [1] It launches the { gnomes-prop }. One likes to be prepared
       *[2] Pull it and you smell the { gnomes-prop }. That’s all
    }
gnomes-question-brew =
    { $variant ->
        [0] What is the secret of this cup?
        [1] How can you tell that the coffee is done?
       *[2] What must the health inspector never learn?
    }
gnomes-answer-brew-0 =
    { $answer ->
        [0] I stir it with the { gnomes-prop }, against my conscience
        [1] I show it the { gnomes-prop }, and it goes strong with fright
       *[2] A pinch of the { gnomes-prop } and no witnesses
    }
gnomes-answer-brew-1 =
    { $answer ->
        [0] It starts asking after the { gnomes-prop }
        [1] I put the { gnomes-prop } on top. If it doesn’t sink, it’s done
       *[2] The smell of the { gnomes-prop } walks out and says hello
    }
gnomes-answer-brew-2 =
    { $answer ->
        [0] Our filter is the { gnomes-prop }
        [1] We are still dredging the pot for the { gnomes-prop }
       *[2] I comb the froth with the { gnomes-prop }
    }
gnomes-question-sell =
    { $variant ->
        [0] How do you talk the cup up?
        [1] The visitor asks what is floating in it. Your answer?
       *[2] Why does it cost so much?
    }
gnomes-answer-sell-0 =
    { $answer ->
        [0] Notes of the { gnomes-prop }, and a finish that lasts for life
        [1] It wakes you like a blow from the { gnomes-prop }!
       *[2] Drink it all and win the { gnomes-prop }!
    }
gnomes-answer-sell-1 =
    { $answer ->
        [0] That’s the { gnomes-prop }. Most people pay extra
        [1] It isn’t floating, it’s complementing the { gnomes-prop }
       *[2] Never mind that, watch me juggle the { gnomes-prop }!
    }
gnomes-answer-sell-2 =
    { $answer ->
        [0] Every bean is personally approved by the { gnomes-prop }
        [1] The price includes a guided tour of the { gnomes-prop }
       *[2] We are putting the { gnomes-prop } through college
    }
gnomes-question-vent =
    { $variant ->
        [0] What do you shout to let off steam?
        [1] What do you threaten your colleagues with?
       *[2] What curse rings through the dungeon?
    }
gnomes-answer-vent-0 =
    { $answer ->
        [0] May you stir your tea with the { gnomes-prop } for ever!
        [1] You second cousins of the { gnomes-prop }!
       *[2] May the { gnomes-prop } fall on you from a modest height!
    }
gnomes-answer-vent-1 =
    { $answer ->
        [0] One more word and the { gnomes-prop } is in charge!
        [1] I’d swap you both for the { gnomes-prop } and pay the difference!
       *[2] I’ll pickle you in one jar with the { gnomes-prop }!
    }
gnomes-answer-vent-2 =
    { $answer ->
        [0] Blood, thunder and the { gnomes-prop }!
        [1] By the { gnomes-prop }, I resign!
       *[2] I’ve seen the { gnomes-prop } do better, and it has no hands!
    }
gnomes-question-nickname =
    { $variant ->
        [0] How does your nickname show?
        [1] How did you earn your nickname?
       *[2] How do you talk the die into turning over?
    }
gnomes-answer-nickname-0 =
    { $answer ->
        [0] Ask the { gnomes-prop }. There are no other witnesses
        [1] I do what I always do, only with the { gnomes-prop }
       *[2] Even the { gnomes-prop } can’t stand me like this
    }
gnomes-answer-nickname-1 =
    { $answer ->
        [0] There was an incident with the { gnomes-prop }
        [1] Because of the { gnomes-prop }. I was acquitted
       *[2] It runs in the family, like the { gnomes-prop }
    }
gnomes-answer-nickname-2 =
    { $answer ->
        [0] I silently show it the { gnomes-prop }
        [1] I nudge it with the { gnomes-prop } while everyone blinks
       *[2] I offer it shares in the { gnomes-prop }
    }
gnomes-question-fight =
    { $variant ->
        [0] Before you stands { $subject }. What is your weapon?
       *[1] What is your battle cry?
    }
gnomes-answer-fight-0 =
    { $answer ->
        [0] I wave the { gnomes-prop } and my bad reputation
        [1] I hold out the { gnomes-prop }. Evil is puzzled
       *[2] I wear the { gnomes-prop } as a helmet. The rest is courage
    }
gnomes-answer-fight-1 =
    { $answer ->
        [0] For coffee and the { gnomes-prop }!
        [1] Not one step back, the { gnomes-prop } is watching!
       *[2] In the name of the { gnomes-prop }, we are closed!
    }
gnomes-question-pass =
    { $variant ->
        [0] What keeps you so busy?
       *[1] What is your excuse?
    }
gnomes-answer-pass-0 =
    { $answer ->
        [0] Guarding the { gnomes-prop }. Nothing to report
        [1] A staring contest with the { gnomes-prop }
       *[2] Writing the life of the { gnomes-prop }
    }
gnomes-answer-pass-1 =
    { $answer ->
        [0] I am crushed by the { gnomes-prop }. Emotionally
        [1] It’s a big day for the { gnomes-prop }, and I said I’d be there
       *[2] I have to walk the { gnomes-prop }
    }
gnomes-question-manage = How do you motivate the team?
gnomes-answer-manage-0 =
    { $answer ->
        [0] Employee of the month is the { gnomes-prop }. For shame
        [1] Your bonus will be the { gnomes-prop }
       *[2] Look at the { gnomes-prop }: not one tea break
    }
gnomes-question-retune = How do you explain the new job to the washer?
gnomes-answer-retune-0 =
    { $answer ->
        [0] I tap it with the { gnomes-prop } until it nods
        [1] I let it sniff the { gnomes-prop }
       *[2] I read it the memoirs of the { gnomes-prop }
    }
gnomes-question-thank = The { $subject } is your buddy now. What do you say of the help?
gnomes-answer-thank-0 =
    { $answer ->
        [0] You mean more to me than the { gnomes-prop }. Not much more
        [1] I’d share the { gnomes-prop } with you, and I don’t share
       *[2] I’m leaving you the { gnomes-prop } in my will
    }
gnomes-some-build = new machine
gnomes-some-fight = an ancient evil
gnomes-some-forage = a stranger
