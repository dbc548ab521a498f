"""Polling and webhooks."""

import re
from urllib.parse import urlsplit

from .. import links
from ..errors import Refusal, Violation


async def get_updates(telegram, args):
    if telegram.webhook.url:
        raise Refusal(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
            409,
        )
    telegram.updates.allowed = args.get("allowed_updates", telegram.updates.allowed)
    limit = min(max(args.get("limit", 100), 1), 100)
    return await telegram.updates.poll(args.get("offset", 0), limit, args.get("timeout", 0))


def set_webhook(telegram, args):
    url, secret = args["url"], args.get("secret_token")
    if not url.startswith("https://"):
        raise Violation("bad webhook: An HTTPS URL must be provided for webhook")
    if not links.is_valid(url):
        raise Violation("invalid webhook URL specified")
    if urlsplit(url).port not in (None, 80, 88, 443, 8443):
        raise Violation("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")
    if secret is None:
        telegram.blame("a webhook without secret_token takes updates from anyone")
    elif not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise Violation("secret token contains unallowed characters")
    delete_webhook(telegram, args)
    webhook = telegram.webhook
    webhook.url, webhook.secret, webhook.max_connections = url, secret, args.get("max_connections", 40)
    telegram.updates.allowed = args.get("allowed_updates", telegram.updates.allowed)
    telegram.updates.interrupt("terminated by setWebhook request")
    return True


def delete_webhook(telegram, args):
    telegram.webhook.url, telegram.webhook.last_error = "", {}
    if args.get("drop_pending_updates"):
        telegram.updates.drop()
    return True


def get_webhook_info(telegram, args):
    webhook, updates = telegram.webhook, telegram.updates
    info = {"url": webhook.url, "has_custom_certificate": False, "pending_update_count": len(updates.pending)}
    return info | webhook.last_error | ({"allowed_updates": updates.allowed} if updates.allowed else {})
