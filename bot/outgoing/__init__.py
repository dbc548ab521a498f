"""Messages out: what each chat still lacks, and getting it there within Telegram's limits."""
