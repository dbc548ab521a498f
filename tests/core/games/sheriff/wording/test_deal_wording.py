from core.games.sheriff import wording
from core.games.sheriff.wording.phrases import bidding_line, favour_line
from tests.core.games.sheriff.table import favour_due, gate
from tests.core.games.sheriff.wording.test_wording import reader, stakes


def test_a_bags_bidding_reads_as_one_line():
    game = gate().seat(1, stall="cheese").do(1, "offer_pass", coins=1, favour=1).do(0, "reject")
    game.do(0, "ask", 1, coins=8, stall="cheese").do(1, "meet").do(1, "withdraw")
    game.do(2, "offer_inspect", 1, coins=4).do(1, "offer_pass", inspect=[3]).do(0, "pass", 3).do(1, "stand")
    assert bidding_line(game.view().bids(1), reader()).split(" → ") == [
        "Bob offers 1 coin + a favour (a free pass later)",
        "Ann turns down 1 coin + a favour (a free pass later)",
        "Ann wants 8 coins and 1 cheese",
        "Bob offers 8 coins + 1 cheese from the stall",
        "Bob takes the offer back",
        "Cy offers 4 coins to have it opened",
        "Bob offers a kind word, if Di is inspected",
        "Bob’s offer no longer stands: the bag that it wanted opened is already settled",
        "Bob offers nothing",
    ]
    assert bidding_line(game.view().bids(1), reader(language="ru")).startswith(
        "Bob предлагает 1 монету + ответную услугу (потом пропустить даром) → Ann отвергает 1 монету"
    )


def test_a_merchant_is_told_of_a_price_in_goods_a_rejection_and_a_favour_that_is_due():
    def prompt():
        return wording.prompt(game.view(0), reader(0))

    game = favour_due().seat(0, stall="cheese")
    assert "promised you a free pass" in prompt()
    assert favour_line(game.view().favours[0], reader()) == "Bob owes Ann a free pass in round 2."
    game.do(1, "ask", 0, stall="cheese")
    assert "is 1 cheese" in prompt()
    assert stakes(game, 0, "meet") == "+7 if passed, −2 if opened"
    game.do(0, "meet").do(1, "reject")
    assert "turned down" in prompt()


def test_the_stakes_say_when_a_move_makes_keeps_or_breaks_a_promise():
    game = favour_due().do(1, "pass", 3).do(2, "offer_pass", favour=1, inspect=[0])
    assert stakes(game, 2, "offer_pass", favour=1).endswith("; you will owe a free pass in round 3")
    assert stakes(game, 1, "accept").endswith(
        "; you are promised a free pass in round 3; you break your promise to Ann"
    )
    assert "promise" not in stakes(game, 1, "pass")
    game.do(1, "pass", 2)
    assert stakes(game, 1, "pass") == "no gain, no risk; you keep your promise to Ann"
    assert stakes(game, 1, "inspect").endswith("; you break your promise to Ann")
