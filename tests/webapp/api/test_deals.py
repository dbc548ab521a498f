"""Sheriff's haggling as a program sees it."""

from tests.support.api import Player, seated


async def play_until(players, reached):
    """Plays first suggestions, and passes every bag, until the view is one that `reached` accepts."""
    while not reached(view := (await players[0].screen())["view"]):
        player = players[view["awaited"][0]]
        form = next(form for form in (await player.screen())["choices"] if form["game"])
        await player.move(form["key"], form.get("suggestions", [{}])[0])
    return view


async def test_an_offer_is_rejected_a_price_in_goods_is_met_and_a_favour_is_kept(serve):
    http = await serve()
    players = await seated(http, seconds=0, hand=7)
    screen = await players[0].do("start")
    spectator = await Player.guest(http, "Zed")
    await spectator.join(screen["code"], play=False)

    def next_sheriff_has_goods(view):
        next_sheriff = view["merchants"][(view["sheriff"] + 1) % 3]
        return view["phase"] == "inspection" and next_sheriff["stall"] and "settled" not in next_sheriff

    view = await play_until(players, next_sheriff_has_goods)
    seats = [(view["sheriff"] + step) % 3 for step in range(3)]
    sheriff, merchant, rival = (players[seat] for seat in seats)
    good = next(iter(view["merchants"][seats[1]]["stall"]))

    await merchant.do("offer_pass", bag=["silk"])
    await sheriff.do("reject")
    await sheriff.do("ask", coins=2, stall=[good])
    [meet] = [form for form in (await merchant.screen())["choices"] if form["verb"] == "meet"]
    assert meet["about"] == {"coins": 2, "stall": [good]}
    assert (await merchant.do("meet"))["view"]["offers"][0]["stall"] == [good]
    for viewer, promised in ((rival, "silk"), (spectator, "contraband")):
        bidding = (await viewer.screen())["view"]["bidding"]
        assert [bid["kind"] for bid in bidding] == ["offer", "rejection", "price", "offer"]
        assert bidding[1]["offer"]["promised"] == [promised]

    await merchant.do("offer_pass", favour=1)
    owed = (await sheriff.do("accept"))["view"]["favours"]
    assert owed == [{"seat": seats[1], "to": seats[0], "round": view["round"] + 1}]
    await play_until(players, lambda later: "favours" not in later)
    assert (await spectator.screen())["records"][seats[1]]["favours_kept"] == 1
