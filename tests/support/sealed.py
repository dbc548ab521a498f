"""Runs a test in a network namespace of its own, where loopback is all there is. It needs no root."""

import fcntl
import os
import shutil
import socket
import struct
import subprocess
import sys
from functools import cache

import pytest

UNSHARE = ("unshare", "--user", "--map-root-user", "--net")
INSIDE = "SEALED_NETWORK"
SET_FLAGS, UP = 0x8914, 1


@cache
def _possible():
    return shutil.which("unshare") and not subprocess.run([*UNSHARE, "true"], capture_output=True).returncode


def sealed(test):
    """Where the system allows no namespace, the test runs as it is."""
    if INSIDE in os.environ or not _possible():
        return test

    def run_inside(request):
        command = [*UNSHARE, sys.executable, "-m", __name__, "-q", "-m", "", request.node.nodeid]
        inner = subprocess.run(command, cwd=request.config.rootpath, capture_output=True, text=True)
        if inner.returncode:
            pytest.fail(inner.stdout + inner.stderr, pytrace=False)
        if "1 passed" not in inner.stdout:
            pytest.skip(inner.stdout)

    return run_inside


if __name__ == "__main__":
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SET_FLAGS, struct.pack("16sH22x", b"lo", UP))
    os.environ[INSIDE] = "1"
    sys.exit(pytest.main(sys.argv[1:]))
