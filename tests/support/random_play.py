"""Fills forms with random or extreme values."""

from core.engine import Number, Pick


def random_values(choice, rng):
    """Returns random values that fit the form. Small numbers are the likeliest."""
    values = {}
    for field in choice.fields:
        if isinstance(field, Pick):
            most = min(field.most, len(field.options))
            values[field.name] = rng.sample(field.options, rng.randint(field.least, most))
        elif isinstance(field, Number):
            most = field.most if rng.random() < 0.3 else min(field.most, field.least + 8)
            values[field.name] = rng.randint(field.least, most)
        else:
            values[field.name] = rng.choice(["", "Onward!", "<b>&</b>", "Я" * field.most])[: field.most]
    return values


def extremes(choice):
    """Returns the emptiest and the fullest way to fill a form."""
    least, most = {}, {}
    for field in choice.fields:
        if isinstance(field, Pick):
            least[field.name], most[field.name] = (
                field.options[: field.least],
                field.options[::-1][: field.most],
            )
        elif isinstance(field, Number):
            least[field.name], most[field.name] = field.least, field.most
        else:
            most[field.name] = "x" * field.most
    return least, most
