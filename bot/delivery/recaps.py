"""The message that a group is owed once its host has published a recap."""

from bot.delivery.budgets import Urgency
from bot.delivery.plan import ApiCall
from bot.delivery.subscriptions import Subscription
from bot.messages import results
from bot.render.context import RenderContext
from core.results.recaps import read_recap, secret_in
from core.storage.database import Database


async def recap_errand(feed: Subscription, scene: RenderContext, database: Database) -> ApiCall | None:
    """The debt is noted, so that a rematch right after publishing does not cancel it."""
    sent = feed.sent
    if (secret := secret_in(scene.screen.outcome)) and secret != sent.recap:
        sent.recap, sent.recap_owed = secret, True
    if not sent.recap_owed:
        return None

    def delivered(_message: int | None) -> None:
        sent.recap_owed = False

    recap = await read_recap(database, sent.recap, scene.words)
    post = results.published(scene.words, scene.links, sent.recap, recap)
    return ApiCall(post, Urgency.BOARD, delivered, feed.topic, feed=feed, name="recap")
