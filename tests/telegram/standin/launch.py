"""What Telegram hands to a Mini App when it opens."""

import hmac
import json
from urllib.parse import quote, urlencode


def sign(fields, token):
    pairs = {
        key: json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        if isinstance(value, dict)
        else str(value)
        for key, value in fields.items()
        if value is not None
    }
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    checked = "\n".join(f"{key}={value}" for key, value in sorted(pairs.items()))
    return urlencode(pairs | {"hash": hmac.digest(secret, checked.encode(), "sha256").hex()}, quote_via=quote)


def fragment(launch_data, version, platform, theme):
    fields = {
        "tgWebAppData": launch_data,
        "tgWebAppVersion": version,
        "tgWebAppPlatform": platform,
        "tgWebAppThemeParams": json.dumps(theme),
    }
    return "#" + urlencode(fields, quote_via=quote)
