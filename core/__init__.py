"""Rules, rooms, storage and text: everything but the transports."""
