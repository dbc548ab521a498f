"""Works out from the settings how callers reach each other, and makes their credentials for coturn."""

import hmac
from base64 import b64encode
from typing import Any, Literal

from pydantic import SecretStr

from webapp.config.settings import Settings

CREDENTIAL_SECONDS = 15 * 60
"""How long credentials can open a connection. A connection that is open outlives them."""

Reach = Literal["relayed", "direct", "local"]

ADVICE: dict[Reach, str] = {
    "relayed": "through the relay",
    "direct": "direct, so players learn each other's addresses. Set TURN_URL and TURN_SECRET for a relay.",
    "local": "work only within one network. Set TURN_URL and TURN_SECRET, or at least STUN_URL.",
}


def reach_of(settings: Settings) -> Reach:
    return "relayed" if settings.turn_url else "direct" if settings.stun_url else "local"


def credentials(secret: SecretStr, user: str, now: float) -> tuple[str, str]:
    """Returns a name and password for coturn's `use-auth-secret`. Its quota counts by `user`."""
    name = f"{int(now) + CREDENTIAL_SECONDS}:{user}"
    return name, b64encode(hmac.digest(secret.get_secret_value().encode(), name.encode(), "sha1")).decode()


def configuration(settings: Settings, user: str, now: float) -> dict[str, Any]:
    """Returns the options of a browser's `RTCPeerConnection`. With a relay, it reveals no other address."""
    if settings.turn_secret is None:
        return {"iceServers": [{"urls": str(address)} for address in settings.stun_url]}
    name, password = credentials(settings.turn_secret, user, now)
    relay = {"urls": list(map(str, settings.turn_url)), "username": name, "credential": password}
    return {"iceServers": [relay], "iceTransportPolicy": "relay"}
