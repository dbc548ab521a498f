"""Requests and socket frames as bytes, for what no client library would send."""

import asyncio
import json
import socket
import struct
from contextlib import suppress

TEXT, PING = 1, 9


def request(line, *headers, body=b"", length=None):
    announced = b"Content-Length: %d" % (len(body) if length is None else length)
    return b"\r\n".join((line + b" HTTP/1.1", b"Host: here", *headers, announced, b"", body))


def handshake(path="/api/rooms/AAAAAA/live", *headers, key=b"dGhlIHNhbXBsZSBub25jZQ=="):
    upgrade = b"Upgrade: websocket", b"Connection: Upgrade", b"Sec-WebSocket-Version: 13"
    return request(b"GET " + path.encode(), *upgrade, b"Sec-WebSocket-Key: " + key, *headers)


def frame(opcode, payload):
    size = bytes([0x80 | len(payload)]) if len(payload) < 126 else b"\xfe" + struct.pack("!H", len(payload))
    return bytes([0x80 | opcode]) + size + bytes(4) + payload


def sign_in(player):
    hello = json.dumps({"token": player.token}).encode()
    return handshake(f"/api/rooms/{player.code}/live") + frame(TEXT, hello)


async def connect(port, sent=b"", reading=True):
    client = socket.socket()
    client.setblocking(False)
    if not reading:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    await asyncio.get_running_loop().sock_connect(client, ("127.0.0.1", port))
    reader, writer = await asyncio.open_connection(sock=client)
    if not reading:
        writer.transport.pause_reading()
    writer.write(sent)
    return reader, writer


def hang_up(writer):
    """Keep the writer until then: one that is garbage closes its connection."""
    writer.transport.abort()


async def first_answer(port, sent):
    """Empty if the server only hangs up."""
    reader, writer = await connect(port, sent)
    try:
        with suppress(ConnectionError):
            return await reader.read(1000)
        return b""
    finally:
        hang_up(writer)
