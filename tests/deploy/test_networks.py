"""A cloud machine and its visitors, as two network namespaces that are connected only to each other."""

import asyncio
import os
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

from tests.support.proxies import program
from tests.support.server import COMMAND, ROOT, environment
from tests.support.waiting import until

pytestmark = pytest.mark.long

PUBLIC, PRIVATE, IPV6 = "203.0.113.10", "10.0.0.2", "2001:db8::2"
SECRET = "ab$cd9 made-up"

WRONG_CODES = f"""
import http.client, sys
def status():
    connection = http.client.HTTPConnection("{IPV6}", 8000, source_address=(sys.argv[1], 0))
    connection.request("GET", "/r/K7QMXP", headers={{"X-Forwarded-For": "198.51.100.1"}})
    return connection.getresponse().status
print([status() for _ in range(int(sys.argv[2]))][-1])
"""


class Machine:
    def __init__(self, name, folder):
        self.name, self.folder = f"nottingham-{name}-{os.getpid()}", folder

    def configure(self, *lines):
        for line in lines:
            name, *arguments = line.split()
            subprocess.run((program("ip"), "netns", "exec", self.name, program(name), *arguments), check=True)

    def _spawn(self, command, settings, stdout):
        return asyncio.create_subprocess_exec(
            *(program("ip"), "netns", "exec", self.name, *command),
            cwd=self.folder,
            env=environment(self.folder, HOME=self.folder, **settings),
            stdout=stdout,
            stderr=subprocess.STDOUT,
        )

    async def run(self, *command, **settings):
        output, _ = await (await self._spawn(command, settings, subprocess.PIPE)).communicate()
        return output.decode()

    @asynccontextmanager
    async def serving(self, port, *command, **settings):
        process = await self._spawn(command, settings, subprocess.DEVNULL)
        try:
            await until(lambda: self.run("ss", "-Hltn", f"sport = :{port}"), 90)
            yield
        finally:
            process.kill()
            await process.wait()


@pytest.fixture
def machines(tmp_path):
    """The cloud machine knows only its private IPv4 address. The outside translates the public one to it."""
    if os.geteuid() != 0:
        pytest.skip("network namespaces need root")
    both = cloud, outside = Machine("cloud", tmp_path), Machine("outside", tmp_path)
    for machine in both:
        subprocess.run((program("ip"), "netns", "add", machine.name), check=True)
    try:
        cloud.configure(f"ip link add wire type veth peer name wire netns {outside.name}")
        for machine, addresses in (cloud, (PRIVATE, IPV6)), (outside, ("10.0.0.1", "2001:db8::1")):
            machine.configure(
                "ip link set lo up",
                "ip link set wire up",
                f"ip address add {addresses[0]}/24 dev wire",
                f"ip address add {addresses[1]}/64 dev wire nodad",
            )
        cloud.configure("ip route add default via 10.0.0.1", "ip route add default via 2001:db8::1")
        outside.configure(
            f"ip route add {PUBLIC} via {PRIVATE}",
            "nft add table ip nat",
            "nft add chain ip nat out { type nat hook output priority 0 ; }",
            f"nft add rule ip nat out ip daddr {PUBLIC} dnat to {PRIVATE}",
        )
        yield both
    finally:
        for machine in both:
            subprocess.run((program("ip"), "netns", "delete", machine.name), check=True)


@pytest.mark.parametrize("nat", [True, False], ids=["behind-nat", "with-a-public-address"])
async def test_the_relay_carries_a_call_on_a_cloud_machine(machines, tmp_path, nat):
    cloud, outside = machines
    program("turnserver")
    # The relay refuses the ranges that are reserved for examples. Nothing leaves the two namespaces.
    (script := tmp_path / "turnserver.sh").write_bytes((ROOT / "deploy/turnserver.sh").read_bytes())
    shipped = (ROOT / "deploy/turnserver.conf").read_text().splitlines()
    (tmp_path / "turnserver.conf").write_text(
        "\n".join(line for line in shipped if "=203.0.113." not in line)
    )
    if not nat:
        outside.configure("nft flush ruleset")
        cloud.configure(f"ip address add {PUBLIC}/32 dev wire")
    relay = "sh", script, f"--pidfile={tmp_path}/pid", f"--db={tmp_path}/turndb", "--relay-threads=1"
    async with cloud.serving(3478, *relay, DOMAIN=PUBLIC, TURN_SECRET=SECRET):
        findings = await outside.run(*COMMAND, "doctor", TURN_URL=PUBLIC, TURN_SECRET=SECRET)
    for transport in ("udp", "tcp"):
        assert f"ok    TURN: turn:{PUBLIC}:3478?transport={transport} works" in findings


async def test_ipv6_visitors_are_told_apart_behind_caddy(machines):
    cloud, outside = machines
    guesser, same_home, other_home = "2001:db8:1::1", "2001:db8:1::2", "2001:db8:2::1"
    outside.configure(
        *(f"ip address add {each}/64 dev wire nodad" for each in (guesser, same_home, other_home))
    )
    caddy = program("caddy"), "run", "--config", ROOT / "deploy/Caddyfile"
    async with cloud.serving(8080, *COMMAND), cloud.serving(8000, *caddy, DOMAIN="http://:8000"):
        statuses = [
            (await outside.run(sys.executable, "-c", WRONG_CODES, visitor, str(count))).strip()
            for visitor, count in ((guesser, 150), (same_home, 20), (other_home, 20))
        ]
    assert statuses == ["429", "429", "404"]
