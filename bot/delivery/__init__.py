"""Works out which messages each chat lacks, and sends them within Telegram's limits."""
