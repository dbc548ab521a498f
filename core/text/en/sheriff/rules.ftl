page-sheriff-rules-aim-title = The aim
page-sheriff-rules-aim = You are merchants hauling goods into town, and you take turns as the sheriff who guards the gate. Each starts with { $coins } coins and { $hand } cards. The richest at the end wins.
page-sheriff-rules-length = Everyone wears the badge twice, or three times at a table of three.
page-sheriff-rules-length-ours = Chance picks the first sheriff, and the host may choose a shorter or longer game.
page-sheriff-rules-rounds = This game lasts { $rounds } rounds, and everyone wears the badge equally often.
page-sheriff-rules-laps =
    Everyone wears the badge { $laps ->
        [1] once
        [2] twice
       *[other] { $laps } times
    }.

page-sheriff-rules-cards-title = The cards
page-sheriff-rules-cards = The gold number is what a card is worth on your stall. The red one is the fine that changes hands when a bag is opened.
page-sheriff-rules-legal = Legal goods
page-sheriff-rules-copies = { $few } / { $many }
page-sheriff-rules-in-deck = { $count } in the deck
page-sheriff-rules-market-together = All at once and in secret, the merchants choose up to { $most } cards. When the last has chosen, each discards them face up and draws as many.
page-sheriff-rules-declaring-together = On sealing the bag, each names one legal good, and all are heard together. The number of cards is always true; the good may be a lie.
page-sheriff-rules-copies-note = Under each card: how many the deck holds for three players, and for more.

page-sheriff-rules-round-title = A round
page-sheriff-rules-market = The sheriff says who starts. In turn, each merchant discards up to { $most } cards face up and draws as many.
page-sheriff-rules-packing = All at once, the merchants seal 1 to { $most } cards in their bags. There is no taking them out.
page-sheriff-rules-declaring = Each names one legal good. The number of cards is always true; the good may be a lie.
page-sheriff-rules-inspection = Everyone haggles, and the sheriff passes or opens the bags in any order. Then hands are refilled and the badge moves on.
page-sheriff-rules-round-ours = A bag’s size is secret until it is declared. If the cards run out, play goes on with short hands, and a merchant with none sits out.

page-sheriff-rules-verdict-title = Pass or open
page-sheriff-rules-passed = A bag that passes reaches the stall whole, here { $value } points. Contraband lies face down.
page-sheriff-rules-honest = Opened and honest: the merchant keeps it all, and the sheriff pays the fines, here { $fine }.
page-sheriff-rules-caught = Opened and false: all but the declared good is seized, and the merchant pays its fines, here { $fine }.

page-sheriff-rules-deals-title = Deals
page-sheriff-rules-deals = For a pass, offer any mix of coins, goods from your stall and goods from your bag, and demand if you like that a rival be opened. Or simply pay to have a rival opened. You pay only if the sheriff takes the offer.
page-sheriff-rules-promises = Goods from the bag may be a false promise. The sheriff gets those that are really there, and is shown the bag in private if some are missing. Promises about later rounds bind nobody.
page-sheriff-rules-deals-ours = You have one offer at a time for each bag, and the sheriff takes at most one. A false promise costs no fine. The sheriff may reject an offer, or name a price in coins and legal goods from your stall, which binds nobody. Players see every offer in full; spectators see only how much contraband it holds.
page-sheriff-rules-favours-ours = If your own turn as sheriff is still to come, you may add a favour to your offer: a promise to let today’s sheriff through for free. The table remembers it and records whether you kept it, with a pass and no bribe, or broke it. It is void if time runs out, a stand-in decides, the merchant sits out or either seat changes hands. There are no favours with six players.

page-sheriff-rules-debts-title = Short of coins
page-sheriff-rules-debts = A fine takes your coins, then legal goods from your stall, then contraband. You choose the cards and get no change. What you cannot pay is forgiven.
page-sheriff-rules-debts-ours = A debt is paid card by card before the next bag is settled, and by itself when there is no choice.

page-sheriff-rules-score-title = The score
page-sheriff-rules-score = Add your coins, the worth of your stall, and titles for having the most or second most of a legal good. Cards in hand count for nothing.
page-sheriff-rules-ties = Players level at the top share both prizes, and those level in second place share that one, rounded down. A tied game goes to more legal goods, then to more contraband.

page-sheriff-rules-time-title = Time
page-sheriff-rules-time = The host sets the time for a move. The inspection gets that much for each merchant, and bags left when it ends pass for free.
page-sheriff-rules-time-ours = If you are late you keep your hand, pack your commonest legal good, declare what the bag mostly holds, and pay as cheaply as you can. Miss two turns and a stand-in plays until you are back.

page-sheriff-rules-deputies-title = Six players
page-sheriff-rules-deputies = Two deputies share the badge. If they agree on a bag, its bribe or fine goes into a booty that they split after the round, and each pays half to an honest merchant. If only one wants it opened, that one deals with it alone.
page-sheriff-rules-deputies-ours = Deputies agree by voting, and a pass needs both votes on the same terms. They take turns to pick the booty’s cards.

page-sheriff-rules-options-title = Options
page-sheriff-rules-royal = Contraband, even when you declare their own kind. In the race for titles each counts as several legal goods.
page-sheriff-rules-black_market = Once a round, after your bag is settled, you may give up { $size } like contraband from your stall for the top order of that kind.
page-sheriff-rules-black_market-ours = The orders’ values are ours. An order cannot be offered, and is the last thing a debt takes.
page-sheriff-rules-burn = They leave the deck before the game, so counting cards is less sure.
page-sheriff-rules-together-ours = All merchants choose their exchanges at once and in secret, and these are played from the sheriff’s left when the last is in. Each then packs and declares, and the declarations are heard when the last is in.
