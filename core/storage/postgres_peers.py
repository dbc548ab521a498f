"""The name under which the composition root imports `PostgresPeers`."""

from core.storage.postgres.peers import PostgresPeers

__all__ = ["PostgresPeers"]
