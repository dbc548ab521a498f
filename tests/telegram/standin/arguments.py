"""A request's arguments, checked against aiogram's model of the method."""

import json
from typing import get_args

from aiogram import methods
from pydantic import BaseModel, ValidationError

from .errors import Violation

MODELS = {
    model.__api_method__.lower(): model
    for model in (getattr(methods, name) for name in methods.__all__)
    if isinstance(getattr(model, "__api_method__", None), str)
}
# These change who sees what, so ignoring them would let a wrong test pass.
UNMODELLED = {
    "business_connection_id",
    "caption_entities",
    "entities",
    "ephemeral_message_parameters",
    "inline_message_id",
    "receiver_user_id",
    "reply_to_message_id",
    "rich_message",
}


def read(model, form):
    """Plain JSON values by name. An uploaded file comes as its bytes."""
    files = {f"attach://{key}": value for key, value in form.items() if isinstance(value, bytes)}
    arguments = {
        key: _decode(model, key, value) for key, value in form.items() if not isinstance(value, bytes)
    }
    try:
        _refuse_extras(model.model_validate(arguments))
    except ValidationError as error:
        problem = error.errors()[0]
        name = problem["loc"][0]
        if name not in arguments:
            raise Violation("message text is empty" if name == "text" else f"{name} is empty") from None
        raise Violation(f"can't parse {name}: {problem['msg']}") from None
    if unmodelled := UNMODELLED & arguments.keys():
        raise Violation(f"the stand-in does not model {', '.join(sorted(unmodelled))}")
    return {
        key: files.get(value, value) if isinstance(value, str) else value for key, value in arguments.items()
    }


def _decode(model, key, value):
    if key not in model.model_fields:
        raise Violation(f'unknown argument "{key}"')
    annotation = model.model_fields[key].annotation
    kinds = get_args(annotation) or (annotation,)
    if not isinstance(value, str) or (str in kinds and int not in kinds):
        return value
    try:
        return json.loads(value)
    except ValueError:
        return value


def _refuse_extras(value):
    if isinstance(value, BaseModel):
        if value.model_extra:
            raise Violation(f'unknown field "{next(iter(value.model_extra))}" in {type(value).__name__}')
        value = list(vars(value).values())
    if isinstance(value, list):
        for item in value:
            _refuse_extras(item)
