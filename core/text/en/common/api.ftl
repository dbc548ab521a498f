error-not_json = The body is not JSON.
error-bad_shape = The request does not fit: { $detail }
error-too_deep = The JSON is nested too deeply.
error-too_large = The request is larger than { $most } kB.
error-bad_request = The request could not be read.
error-bad_after = “after” takes a version: a whole number from 0.
error-no_route = The API has no such address.
error-wrong_method = This address does not take that method.
error-bad_token = You are not signed in. Sign in again.
error-no_bot = This server has no Telegram bot. Sign in with a nickname.
error-launch_forged = Telegram’s signature is not valid. Open the game again from the bot.
error-launch_stale = This link from Telegram has expired. Open the game again from the bot.
error-too_many_sockets = Too many tables are open at once (the limit is { $most }). Close some tabs.

too-many-codes = Too many wrong codes
too-many-codes-wait = Someone on your network has tried many table codes that do not exist. Try this link again in { $minutes } minutes. Tables that you have already joined still open.
