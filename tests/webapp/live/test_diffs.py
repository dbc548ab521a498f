from random import Random

from webapp.live.diffs import PublicValues, SentValues


def some_values(rng, names):
    return {name: rng.randrange(3) for name in names if rng.random() < 0.7}


def test_a_client_has_its_values_and_is_sent_none_twice_whatever_revisions_it_skips():
    rng, public, sent = Random(1), PublicValues(), SentValues()
    own, lasting, held = {}, {}, {}
    for _ in range(3000):
        for _ in range(rng.choice((0, 1, 1, 1, 2))):
            public = public.revised(some_values(rng, "abcd"))
        if rng.random() < 0.5:
            own = some_values(rng, "cde")
        if rng.random() < 0.2:
            lasting = some_values(rng, "bef")
        lacking = sent.catch_up(public, own, lasting)
        assert not lacking.items() & held.items()
        held |= lacking
        assert (public.values | lasting | own).items() <= held.items()


def test_withheld_values_are_sent_once_they_are_asked_for():
    public, sent = PublicValues().revised({"table": 1, "sheet-1": 1}), SentValues()
    assert sent.catch_up(public, {"sheet-2": 2}, withheld=("sheet-",)) == {"table": 1}
    assert sent.catch_up(public, {"sheet-2": 2}) == {"sheet-1": 1, "sheet-2": 2}
