ledger-forget = Forget me
ledger-forget-question = Erase your name, statistics and chat lines, and leave all your tables? Other people’s games stay whole, without your name. This cannot be undone.
ledger-forget-telegram = Messages already sent in Telegram stay where they are.
ledger-forget-yes = Yes, erase it all
ledger-forget-no = Keep it
ledger-forget-kept = Nothing was erased.
ledger-forgotten = Done: your name and records are gone.
ledger-forget-in-private = That is between you and me.

bot-command-forget = Erase my name and records
