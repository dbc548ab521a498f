"""A stand-in for `cloudflared`, which connects to nothing. As a script, this file is that program.

Its output follows cloudflared 2026.8. Each run leaves a record, and `/ready` follows a file.
"""

import json
import os
import shlex
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path


class Cloudflared:
    def __init__(self, folder):
        self.folder = folder / "cloudflared"
        self.folder.mkdir()
        self.program = self.folder / "cloudflared"
        command = shlex.join((sys.executable, "-IS", __file__, str(self.folder)))
        self.program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        self.program.chmod(0o700)

    @property
    def runs(self):
        return [json.loads(file.read_text()) for file in sorted(self.folder.glob("*.json"))]

    def behave(self, run, behaviour):
        """Makes the run with this number `refused` or `disconnected`. Runs count from 1."""
        (self.folder / f"{run}.{behaviour}").touch()


def address_of(run):
    return f"https://made-up-words-{run}.trycloudflare.com"


def _say(level, text):
    print(f"2027-01-04T15:00:00Z {level} {text}", file=sys.stderr, flush=True)


def _main(folder, *arguments):
    folder = Path(folder)
    run = len(list(folder.glob("*.json"))) + 1
    record = {
        "pid": os.getpid(),
        "arguments": arguments,
        "configuration": Path(arguments[arguments.index("--config") + 1]).read_text(),
        "settings": [name for name in os.environ if name.startswith("TUNNEL_")],
    }
    (folder / "record").write_text(json.dumps(record))
    (folder / "record").rename(folder / f"{run:03}.json")

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(503 if (folder / f"{run}.disconnected").exists() else 200)
            self.end_headers()

    _say("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    _say("ERR", 'Post "https://api.trycloudflare.com/tunnel": retrying https://api.trycloudflare.com ')
    if (folder / f"{run}.refused").exists():
        _say("ERR", 'Error unmarshaling QuickTunnel response status_code="429 Too Many Requests"')
        sys.exit(1)
    _say("INF", f"|  {address_of(run)}                    |")
    server = HTTPServer(("127.0.0.1", 0), Metrics)
    _say("INF", f"Starting metrics server on 127.0.0.1:{server.server_port}/metrics")
    # This is more than a pipe holds, so that the rest arrives only if the output is drained.
    for _ in range(1000):
        _say("ERR", "Request failed dest=https://a-visitor.trycloudflare.com /obs/a-secret-link type=http")
    _say("INF", "Registered tunnel connection connIndex=0 protocol=http2")
    server.serve_forever()


if __name__ == "__main__":
    _main(*sys.argv[1:])
