from core.engine import Number, Pick


def random_values(choice, rng):
    """Anything that fits the form, with a lean towards small numbers."""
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
