"""What a first host is told, in the terminal, by the doctor and on the front page."""

import asyncio
import re

import pytest
from ifaddr import IP, Adapter

from tests.support.api import Player
from tests.support.proxies import nginx
from tests.support.server import Server
from tests.support.settings import settings_for
from webapp.cli.banner import print_banner
from webapp.cli.doctor import examine
from webapp.http.addresses import Addresses, nearby_urls
from webapp.http.services import SERVICES

NEARBY = "http://192.168.1.5:8080"
ADAPTERS = [
    Adapter(name, name, [IP(address, 24, name), IP(("fe80::1", 0, 1), 64, name)])
    for name, address in {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "unplugged": "169.254.3.4",
        "Wi-Fi": "10.0.0.7",
    }.items()
]


@pytest.mark.parametrize(
    ("host", "reached_at"),
    [
        ("0.0.0.0", ["10.0.0.7", "192.168.56.1", "172.17.0.1"]),
        ("10.0.0.7", ["10.0.0.7"]),
        ("127.0.0.1", []),
        ("localhost", []),
        ("::1", []),
    ],
)
def test_the_address_for_phones_is_the_real_networks(host, reached_at):
    assert nearby_urls(host, 81, ADAPTERS) == [f"http://{address}:81" for address in reached_at]


def banner(capsys, nearby=(), **changed):
    settings = settings_for("sqlite:///any.db", **changed)
    addresses = Addresses(settings)
    addresses.nearby = list(nearby)
    print_banner(settings, addresses, 8080)
    return capsys.readouterr().out


def test_the_start_names_only_the_steps_that_are_left(capsys):
    steps = "nottingham setup", "nottingham --share", "nottingham --host 0.0.0.0"
    for changed, left in (
        ({}, steps),
        ({"bot_token": "1:a"}, steps[1:]),
        ({"bot_token": "1:a", "share": True}, ()),
        ({"public_url": "https://play.example.org"}, steps[:1]),
    ):
        printed = banner(capsys, **changed)
        assert tuple(step for step in steps if step in printed) == left


def test_on_all_interfaces_it_prints_addresses_that_open_and_a_qr_code(capsys):
    printed = banner(capsys, [NEARBY], listen_host="0.0.0.0")
    assert printed.startswith("Nottingham is at http://127.0.0.1:8080\n")
    assert f"Phones on this network can open {NEARBY}, or scan this:\n█" in printed


async def test_a_cyrillic_folder_starts_under_a_western_code_page(tmp_path):
    (home := tmp_path / "Оля").mkdir()
    async with Server(home, PYTHONIOENCODING="cp1252") as server:
        assert "Оля" in (await asyncio.wait_for(server.process.stdout.readline(), 30)).decode()


async def test_the_front_page_guides_only_the_person_at_the_servers_own_machine(serve):
    http = await serve()

    async def front_page(**headers):
        return await (await http.get("/", headers=headers)).text()

    assert "nottingham setup" in await front_page()
    http.app[SERVICES].addresses.nearby = [NEARBY]
    assert NEARBY in await front_page()
    for headers in ({"Host": "192.168.1.5:8080"}, {"X-Forwarded-For": "203.0.113.7"}):
        assert "host-guide" not in await front_page(**headers)
    hosted = await serve(public_url="https://play.example.org")
    assert "host-guide" not in await (await hosted.get("/")).text()


async def test_a_table_opened_at_loopback_invites_to_an_address_that_phones_can_open(serve):
    http = await serve()
    http.app[SERVICES].addresses.nearby = [NEARBY]
    player = await Player.guest(http, "Ann")
    await player.create()
    async with http.ws_connect(f"/r/{player.code}/live") as socket:
        await socket.send_json({"token": player.token})
        assert f"{NEARBY}/r/{player.code}" in str(await socket.receive_json())


async def test_the_doctor_names_a_proxy_that_drops_websockets_and_its_cure_works(
    serve, database_url, tmp_path
):
    upstream = str((await serve()).make_url("")).rstrip("/")

    async def faults_behind(directives=""):
        async with nginx(tmp_path, upstream, directives) as url:
            findings = await examine(settings_for(database_url, public_url=url))
        return [text for state, text in findings if state == "FAULT"]

    [fault] = await faults_behind()
    assert "its proxy drops WebSockets" in fault
    assert await faults_behind(re.search(r"proxy_pass: (.*)", fault)[1]) == []
