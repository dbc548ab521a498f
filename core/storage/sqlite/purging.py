from core.storage.purging import finish_purge as finish_purge
