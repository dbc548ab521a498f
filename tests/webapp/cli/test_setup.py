import asyncio
import os
import pty
import stat
from pathlib import Path

import pytest
from dotenv import dotenv_values
from typer.testing import CliRunner

from tests.bot import dm_player
from tests.support.proxies import PASSWORD, forward_proxy, proxy_url
from tests.support.server import COMMAND, environment, free_port
from tests.support.settings import NOWHERE
from tests.support.waiting import until
from tests.telegram.standin import fixtures
from tests.telegram.standin.telegram import TOKEN
from webapp.cli.commands import app
from webapp.cli.setup import PUBLIC_STUN, token_in
from webapp.config.env_writer import write_settings
from webapp.config.settings import Settings

telegram, quick_bot = fixtures.telegram, dm_player.quick_bot

SECRET = TOKEN.partition(":")[2]
MESSAGE = f"""BotFather, [04.01.2027 15:02]
Done! Congratulations on your new bot. You will find it at t.me/nottingham_bot.

Use this token to access the HTTP API:
{TOKEN}
Keep your token secure and store it safely, it can be used by anyone to control your bot.

For a description of the Bot API, see this page: https://core.telegram.org/bots/api"""
LINK = "https://t.me/nottingham_bot?startgroup=new"


@pytest.fixture
def env(tmp_path):
    return tmp_path / ".env"


@pytest.fixture
def setup(tmp_path, telegram, quick_bot, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def setup(*arguments, typed="", api=telegram.url):
        settings = dict.fromkeys(map(str.upper, Settings.model_fields)) | {"TELEGRAM_API_URL": api}
        result = await asyncio.to_thread(
            CliRunner().invoke, app, ["setup", *arguments], typed, settings, catch_exceptions=False
        )
        assert SECRET not in result.output
        return result.exit_code, result.output

    return setup


@pytest.mark.parametrize(
    "pasted",
    [
        MESSAGE,
        MESSAGE.replace("\n", " "),
        f"  `{TOKEN}`\r\n",
        f'BOT_TOKEN="{TOKEN}"',
        f"https://api.telegram.org/bot{TOKEN}/getMe",
        f"\ufeff{TOKEN[:20]}\u200b{TOKEN[20:]}",
        f"1:{'revoked' * 5}\n{TOKEN}",
    ],
)
def test_the_token_is_found_as_people_paste_it(pasted):
    assert token_in(pasted) == TOKEN


async def test_with_a_token_and_yes_it_asks_nothing_and_names_no_third_party(setup, env):
    code, output = await setup("--token", TOKEN, "--yes")
    assert (code, env.read_text()) == (0, f"BOT_TOKEN={TOKEN}\n")
    assert stat.S_IMODE(env.stat().st_mode) == 0o600
    assert "nottingham --share" in output
    assert output.endswith(f"{LINK}\n")
    assert list(env.parent.iterdir()) == [env]


@pytest.mark.parametrize(("answer", "stun"), [("", None), ("\n", None), ("n\n", None), ("Y\n", PUBLIC_STUN)])
@pytest.mark.parametrize("pasted", [TOKEN, MESSAGE], ids=["token", "message"])
async def test_stun_is_off_unless_it_is_chosen(setup, env, pasted, answer, stun):
    code, output = await setup(typed=f"{pasted}\n{answer}")
    assert (code, dotenv_values(env).get("STUN_URL")) == (0, stun)
    assert "sees the IP address of each player" in output


async def test_a_message_pasted_without_quotes_works_too(setup, env):
    assert (await setup("--yes", "--token", *MESSAGE.split()))[0] == 0
    assert dotenv_values(env) == {"BOT_TOKEN": TOKEN}


async def test_it_mends_a_placeholder_and_does_not_offer_stun_beside_a_relay(setup, env):
    env.write_text("BOT_TOKEN=123456:…\nTURN_URL=turn:127.0.0.1:9\n")
    code, output = await setup(typed=f"{TOKEN}\n")
    assert (code, env.read_text()) == (0, f"BOT_TOKEN={TOKEN}\nTURN_URL=turn:127.0.0.1:9\n")
    assert "STUN" not in output
    assert "mend this: TURN_SECRET" in output


@pytest.mark.parametrize(
    ("arguments", "api", "cause"),
    [
        (("--token", f"1:{SECRET}"), None, "the token was refused"),
        (("--token", SECRET), None, "holds no token"),
        (("--yes",), None, "give the token with --token"),
        ((), None, "the input ended"),
        (("--token", TOKEN), NOWHERE, "set TELEGRAM_PROXY"),
        (("--token", TOKEN, "--proxy", "nonsense"), None, "write http://"),
        (("--token", TOKEN, "--domain", "play.test"), None, "Run it in a clone"),
        (("--token", TOKEN, "--domain", "play.test/game"), None, "no port or path"),
    ],
)
async def test_a_fault_is_named_and_changes_nothing(setup, env, telegram, arguments, api, cause):
    env.write_text("PORT=81\n")
    code, output = await setup(*arguments, api=api or telegram.url)
    assert (code, env.read_text()) == (1, "PORT=81\n")
    assert cause in output


async def test_a_proxy_is_used_and_saved_but_not_shown(setup, env, tmp_path):
    proxy = proxy_url("socks5", port := free_port())
    assert (await setup("--token", TOKEN, "--yes", "--proxy", proxy))[0] == 1
    async with forward_proxy("socks5", port, tmp_path):
        code, output = await setup("--token", TOKEN, "--yes", "--proxy", proxy)
    assert (code, dotenv_values(env)["TELEGRAM_PROXY"]) == (0, proxy)
    assert PASSWORD not in output


async def test_with_a_domain_it_writes_what_compose_needs_and_keeps_the_relays_secret(setup, tmp_path):
    (tmp_path / "deploy").mkdir()
    (tmp_path / "deploy/compose.yaml").touch()
    _, output = await setup("--token", TOKEN, "--domain", "https://Play.test/")
    first = dotenv_values(tmp_path / "deploy/.env")
    assert (first["BOT_TOKEN"], first["DOMAIN"], len(first["TURN_SECRET"])) == (TOKEN, "play.test", 64)
    assert first["TURN_SECRET"] not in output
    assert (await setup("--yes", "--domain", "other.test"))[0] == 0
    assert dotenv_values(tmp_path / "deploy/.env") == first | {"DOMAIN": "other.test"}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Оля's\nPORT=81", "# Оля's\nPORT=81\nBOT_TOKEN=1:new\n"),
        (
            "A=1\n\nexport bot_token = 'old'\n# BOT_TOKEN=x\n",
            "A=1\n\nexport BOT_TOKEN=1:new\n# BOT_TOKEN=x\n",
        ),
        ("BOT_TOKEN=\nA='two\nlines'\nBOT_TOKEN=old\n?\n", "BOT_TOKEN=1:new\nA='two\nlines'\n?\n"),
        ("\ufeffBOT_TOKEN=old\r\n\r\nA=1\r\n", "\ufeffBOT_TOKEN=1:new\r\n\r\nA=1\r\n"),
    ],
)
def test_the_files_other_lines_are_kept_behind_a_link_too(env, before, after):
    (real := Path(f"{env}-real")).write_bytes(before.encode())
    real.chmod(0o644)
    env.symlink_to(real)
    write_settings(env, {"BOT_TOKEN": "1:new"})
    assert (real.read_bytes().decode(), stat.S_IMODE(real.stat().st_mode)) == (after, 0o600)


@pytest.mark.long
async def test_at_a_terminal_a_paste_stays_hidden_and_answers_only_its_own_question(tmp_path, env, telegram):
    keyboard, terminal = pty.openpty()
    shown, loop = bytearray(), asyncio.get_running_loop()
    loop.add_reader(keyboard, lambda: shown.extend(os.read(keyboard, 4096)))
    settings = environment(tmp_path, TELEGRAM_API_URL=telegram.url)
    process = await asyncio.create_subprocess_exec(
        *COMMAND, "setup", cwd=tmp_path, env=settings, stdin=terminal, stdout=terminal, stderr=terminal
    )
    try:
        for asked, pasted in enumerate(("hello", f"1:{SECRET}", MESSAGE.replace(":made", ":x\x7fmade")), 1):
            await until(lambda asked=asked: shown.count(b"stays hidden") == asked, 90)
            os.write(keyboard, f"{pasted}\n".encode())
        await until(lambda: b"[y/N]" in shown)
        os.write(keyboard, b"y\n")
        await until(lambda: LINK.encode() in shown)
        assert await process.wait() == 0
    finally:
        loop.remove_reader(keyboard)
        os.close(keyboard)
        os.close(terminal)
    assert dotenv_values(env) == {"BOT_TOKEN": TOKEN, "STUN_URL": PUBLIC_STUN}
    assert b"holds no token" in shown
    assert b"the token was refused" in shown
    assert SECRET.encode() not in shown
