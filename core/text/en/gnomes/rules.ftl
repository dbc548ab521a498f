gnomes-rules-aim-title = The café and the debt
gnomes-rules-aim = You run a coffee shop in a dungeon, and you owe money. Fill the visitors’ orders and have the whole debt in the till when the collectors come. You all win, or nobody does.
gnomes-rules-aim-ours = The collectors come after { $orders } orders or, in a rush, after { $rounds } rounds. Coins and stock are shared.

gnomes-rules-staff-title = Three g’nomes
gnomes-rules-staff = Each takes one action a round and answers a question about it, in their own words or with a ready answer. Nonsense is encouraged, and it all goes into the café’s tale.
gnomes-rules-forager = Roams the dungeon for sources, ingredients and materials.
gnomes-rules-tinkerer = Turns three materials into a machine, and chooses what it does to coffee.
gnomes-rules-brewer = Runs sources through machines to make the cup that was ordered.
gnomes-rules-staff-ours = There are always three. Computers fill the empty roles, and with four to six people two share a g’nome and alternate its turns.

gnomes-rules-dice-title = Dice
gnomes-rules-dice = An action rolls your whole pool, { $pool } dice at first. { gnomes-basics }
gnomes-rules-refill = The successes are then thrown away, and you gain two dice: three if nothing succeeded, one if everything did. So a pool that is left alone grows dangerous.
gnomes-rules-mend = Before a roll counts, you may live up to your nickname and shift one die by one. An ally may give you a die to roll, or take one of yours.
gnomes-rules-dice-ours = A nickname works once an order. One ally helps with a roll, and each g’nome helps once a round, so think before you spend either ahead of a sale. A pool holds at most { $most } dice.

gnomes-rules-actions-title = What a roll does
gnomes-rules-sell = Anyone may sell a cup that fits the order, and it costs no turn.
gnomes-rules-vent = No roll. Curse the others, and gain or drop up to { $reach } dice.
gnomes-rules-manage-title = Manage
gnomes-rules-manage = No roll. Spend your turn telling another g’nome what to do. It is the only time you may.
gnomes-rules-retune = No roll. The tinkerer changes one of the properties that the washer can remove.
gnomes-rules-actions-ours = A computer obeys a manager if it can, and helps or sells only once people have passed. You may also skip a turn.

gnomes-rules-coffee-title = Coffee
gnomes-rules-coffee = An order asks for two properties, and may want a topping or ban a third property. Anything extra in the cup is fine. Sources last until they run dry; an ingredient is used once.
gnomes-rules-coffee-ours = A recipe is the boiler, at least one kind of coffee, any other sources and machines, and at most one topping. Machines work in the order shown. An order that expires costs nothing but time.

gnomes-rules-evil-title = Ancient evils
gnomes-rules-evil = Overdo it, and something wakes. Anyone may spend a turn fighting it.
gnomes-rules-evil-ours = What each one raids is our idea. In a rush, one also wakes as rounds { $first } and { $second } begin.

gnomes-rules-keepsakes-title = Trinkets and keepsakes
gnomes-rules-trinkets = Between orders a trinket costs one coin.
gnomes-rules-keepsakes = A sold coffee goes on the menu, which holds { $size }, under a name you invent. Whoever you helped most becomes your buddy, and may help you with two dice at the next meeting.
gnomes-rules-keepsakes-ours = Your group or table keeps its menu, buddies, nicknames and unused trinkets. In a rush every fourth order comes from the menu.

gnomes-rules-source-title = Where it comes from
gnomes-rules-source = This game is based on a rules excerpt titled «Подземелья, гномы & кофе», which appears to come from «Г’номы варят кофе» by Vlad Bensky. The dice, the actions, the machines, the orders and the trinkets follow it. The words, the pictures and everything marked as a house rule are ours.
gnomes-rules-source-ours = Most of the ingredients, materials and nicknames are ours too, as are the timers and the sizes of the debt.
