"""The Bot API's methods: functions of the stand-in and the checked arguments, named as in aiogram."""

from . import answering, members, profile, reactions, receiving, sending

HANDLERS = {
    name.replace("_", ""): function
    for module in (answering, members, profile, reactions, receiving, sending)
    for name, function in vars(module).items()
    if getattr(function, "__module__", None) == module.__name__ and not name.startswith("_")
}
