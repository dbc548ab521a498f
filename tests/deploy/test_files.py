"""The deployment files, checked by the programs that read them."""

import asyncio
import os
import subprocess
import sys

import pytest
import yaml
from aiohttp import ClientError, ClientSession

from tests.faults.load import Load
from tests.support.proxies import program
from tests.support.server import ROOT, Server, free_port
from tests.support.settings import settings_for
from tests.support.waiting import until

DEPLOY = ROOT / "deploy"


@pytest.mark.parametrize("files", [["compose.yaml"], ["compose.yaml", "compose.postgres.yaml"]])
def test_compose_gives_the_server_settings_that_it_accepts(files):
    given = {"DOMAIN": "play.example.org", "TURN_SECRET": "made-up", "POSTGRES_PASSWORD": "made-up"}
    command = [program("docker-compose"), *(f"--file={DEPLOY / file}" for file in files), "config"]
    project = yaml.safe_load(subprocess.check_output(command, env=os.environ | given))
    services = project["services"]
    chosen = {name.lower(): value for name, value in services["nottingham"]["environment"].items() if value}
    del chosen["nottingham_compose_env_file"]
    settings = settings_for(**{"database_url": "sqlite:///any.db", **chosen})
    assert settings.public_url == "https://play.example.org"
    assert settings.proxies
    assert "ports" not in services["nottingham"]
    # Caddy needs IPv6 to see its visitors, and must find the server only at the IPv4 address that it trusts.
    with_ipv6 = {name for name, network in project["networks"].items() if network.get("enable_ipv6")}
    assert with_ipv6 & set(services["caddy"]["networks"])
    assert not with_ipv6 & set(services["nottingham"].get("networks", ["default"]))
    assert services["coturn"]["entrypoint"] == ["sh", "/etc/coturn/turnserver.sh"]


def test_systemd_accepts_the_unit(tmp_path):
    unit = (
        (DEPLOY / "nottingham.service").read_text().replace("/opt/nottingham/bin/nottingham", sys.executable)
    )
    (copy := tmp_path / "nottingham.service").write_text(unit)
    verified = subprocess.run([program("systemd-analyze"), "verify", copy], capture_output=True, text=True)
    assert verified.returncode == 0
    assert "nottingham.service" not in verified.stderr


@pytest.mark.long
async def test_a_game_is_played_through_caddy(tmp_path):
    caddy, front = program("caddy"), f"http://127.0.0.1:{free_port()}"
    config = tmp_path / "Caddyfile"
    config.write_text("{\n\tadmin off\n\tdefault_bind 127.0.0.1\n}\n" + (DEPLOY / "Caddyfile").read_text())
    async with Server(tmp_path) as server, ClientSession() as http:
        settings = {
            "DOMAIN": front,
            "UPSTREAM_PORT": str(server.port),
            "HOME": tmp_path,
        }
        proxy = await asyncio.create_subprocess_exec(
            caddy, "run", "--config", config, env=settings, stderr=subprocess.DEVNULL
        )

        async def ready():
            try:
                return (await http.get(f"{front}/readyz")).ok
            except ClientError:
                return False

        try:
            await until(ready)
            async with Load(http, [front], tables=1) as load:
                socket = await load.tables[0].players[0].socket()
                assert "view" in await socket.receive_json()
                assert "events" in await socket.receive_json()
        finally:
            proxy.kill()
            await proxy.wait()
