## Haggling in words in Telegram

bot-command-bribe = Offer a bribe, or name your price
bot-sheriff-terms-example =
    When the bags are at the gate, write your terms after the command, or as a reply to the board:
    • 5 + 2 cheese — a bribe to let your bag through
    • 3 + favour — and you promise the sheriff a free pass later
    • 5 + open Anya — and a rival’s bag must be opened
    • 4 to open Anya — you pay only for that
    • 8 Anya — the sheriff names a price
    Goods come from your stall if you have them there, and are otherwise promised from your bag.
bot-terms-confirm = 🤫 Confirm your offer below. It has not been made yet.
bot-terms-in-private = { $name }, finish this offer in our private chat.

## Unclear terms

error-terms_long = That is too long for terms. Write them like “5 + cheese”.
error-terms_empty = I see no coins or goods there. Write them like “5 + cheese”.
error-terms_whole = Write the whole offer, not what you add to it: “5 + cheese”.
error-terms_word = I don’t know “{ $word }”. Write coins and goods like “5 + cheese”.
error-terms_player = I can’t tell which player “{ $word }” is. Write their name as the board has it.
error-terms_namesakes = “{ $word }” fits more than one player. Write the full name.
error-terms_number = “{ $word }” won’t do: coins and goods are counted 1, 2, 3.
error-terms_sums = I see two sums there. Name one.
error-terms_count = Is that “{ $word } ×{ $number }” or “{ $word } + { $number }🪙”? Write it one of those ways.
error-terms_declared = That is just what you declared. If you mean to give it away, add “from the bag” or “from the stall”.
error-terms_contraband = Say which contraband: pepper, mead, silk or a crossbow, for example.

## Impossible terms

error-terms_other_game = There are no bribes in this game.
error-terms_not_now = You can haggle when the bags are at the gate, in a round that you take part in.
error-terms_fine_first = A fine is being paid. Send your terms again after that.
error-terms_not_in_game = { $good }: there is no such card in this game.
error-terms_settled = Your bag is already past the gate. You can still pay to have another opened: “3 to open” and a name.
error-terms_stood = You have already said that you offer nothing.
error-terms_own_bag = A bribe is for your own bag. To have a rival’s opened, write “3 to open { $name }”.
error-terms_purse = You don’t have that many coins: your purse holds { $coins }.
error-terms_stall = Your stall doesn’t have that. It has { $goods }.
error-terms_bag =
    That is more than your stall has and your bag of { $count } { $count ->
        [one] card
       *[other] cards
    } can hold. For coins and a good, write “5 + cheese”.
error-terms_no_favour = You can’t promise a favour: you will not be the sheriff later in this game.
error-terms_open_goods = To have a bag opened, you can pay only coins and goods from your stall.
error-terms_price = A price is coins and legal goods from the merchant’s stall, like “8 + cheese”.
error-terms_their_purse = { $name } doesn’t have that many coins: their purse holds { $coins }.
error-terms_their_stall = { $name } doesn’t have that on the stall. It has { $goods }.
error-terms_whose = Whose bag? Add one name: { $names }.
error-terms_not_at_gate = { $name } has no bag that you can haggle over now.
error-terms_no_bag = No bag is left for that.
