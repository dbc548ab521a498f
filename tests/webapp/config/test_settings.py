import re

import pytest

from tests.support.server import ROOT
from webapp.config.env_file import COMPOSE_FILE_VARIABLE
from webapp.config.settings import BadSetting, Settings, read_settings


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def saved(tmp_path, monkeypatch, warnings):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def saved(text):
        (tmp_path / ".env").write_bytes(text.encode())
        return read_settings(warnings.append)

    return saved


def test_with_no_settings_it_listens_on_loopback_and_keeps_data_in_the_users_folder(saved, tmp_path):
    settings = saved("")
    assert (settings.listen_host, settings.port, settings.bot_token) == ("127.0.0.1", 8080, None)
    assert settings.database_url.endswith("nottingham.db")
    assert str(tmp_path) not in settings.database_url


def test_a_file_saved_on_windows_by_a_person_reads_like_a_clean_one(saved):
    settings = saved(
        '\ufeffbot_token = " 1:abc "\r\nPUBLIC_URL=HTTPS://Play.Example.org/\r\nWEBHOOK=On\r\nPORT=\r\n'
        "ALLOWED_GROUPS=-1001, -1002\r\nOTHER_PROGRAM=1\r\n"
    )
    assert settings.bot_token.get_secret_value() == "1:abc"
    assert (settings.public_url, settings.webhook, settings.port) == ("https://play.example.org", True, 8080)
    assert settings.allowed_groups == {-1001, -1002}


def test_a_setting_of_only_spaces_is_unset(saved):
    assert saved("".join(f'{name.upper()}=" "\n' for name in Settings.model_fields)) == saved("")


def test_a_relay_is_read_however_it_is_written_and_needs_its_secret(saved):
    settings = saved("STUN_URL=Example.org\nTURN_URL=TURN://[::1]:80/, turns:example.org\nTURN_SECRET=x")
    assert list(map(str, settings.stun_url + settings.turn_url)) == [
        "stun:example.org:3478",
        "turn:[::1]:80?transport=udp",
        "turn:[::1]:80?transport=tcp",
        "turns:example.org:5349?transport=tcp",
    ]
    with pytest.raises(BadSetting, match=r"^TURN_SECRET: set it to coturn's"):
        saved("TURN_URL=turn:example.org")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (
            'BOT_TOKEN="Use this token to access the HTTP API:\n1:secret\nKeep it secure"',
            "paste only the token",
        ),
        ("PUBLIC_URL=play.example.org", "write a full address"),
        ("PUBLIC_URL=https://example.org/secret", "leave out the path"),
        ("WEBHOOK=on", "set PUBLIC_URL"),
        ("PUBLIC_URL=https://example.org:secret", "write a full address"),
        ("WEBHOOK=on\nPUBLIC_URL=http://play.example.org", "needs an https PUBLIC_URL"),
        ("ALLOWED_GROUPS=1001234567890", "starts with a minus"),
        ("WEBHOOK=maybe", "on or off"),
        ("DATABASE_URL=mysql://root:secret@127.0.0.1/db", "write sqlite:///PATH or postgresql://"),
        ("STUN_URL=https://example.org/secret", "write stun:HOST:PORT"),
        ("TURN_URL=stun:example.org", "write turn:HOST:PORT"),
        ("TURN_URL=turn:me:secret@example.org", "write turn:HOST:PORT"),
        ("TURN_URL=turn:example.org:99999", "write turn:HOST:PORT"),
        ("TURN_SECRET=secret", "set TURN_URL"),
        ("DATABASE_URL=postgresql://me:top@secret@127.0.0.1/db", "as %40"),
        ("PORT=eighty", "whole number"),
        ("ALLOWED_GROUPS=@friends", "whole number"),
    ],
)
def test_a_wrong_setting_gives_one_line_with_its_name_and_the_advice_but_not_its_value(saved, line, advice):
    with pytest.raises(BadSetting, match=f"^{line.partition('=')[0]}: .*{advice}.*$") as fault:
        saved(line)
    assert "secret" not in str(fault.value)


TOKEN = "1234567890:" + "secret" * 6


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (TOKEN, "write NAME=VALUE"),
        (f"BOT_TOKEN: {TOKEN}", "write NAME=VALUE"),
        (f'BOT_TOKEN="{TOKEN}', "write NAME=VALUE"),
        ("BOT_TOKN=1:secret", "Did you mean BOT_TOKEN"),
        (f"TELEGRAM_KEY={TOKEN}", "Did you mean BOT_TOKEN"),
        ("allowed_group=-1001", "Did you mean ALLOWED_GROUPS"),
        ("ALLOWED_CHATS=-1001", "no setting ALLOWED_CHATS. Did you mean ALLOWED_GROUPS"),
        ("GROUP_WHITELIST=1001", "Did you mean ALLOWED_GROUPS"),
        ("CHATS=-1009876543210, -1002", "Did you mean ALLOWED_GROUPS"),
        ("NOTTINGHAM_WEBHOOK=on", "Did you mean WEBHOOK"),
        ("DB=postgresql://me:secret@127.0.0.1/db", "Did you mean DATABASE_URL"),
        ("PORT=81", "PORT is also set on line 2. Keep one"),
        ("export port=", "PORT is also set on line 2. Keep one"),
    ],
)
def test_a_line_that_would_silently_do_nothing_is_named_by_its_number(saved, line, advice):
    with pytest.raises(BadSetting, match=f"^.env, line 4: .*{advice}") as fault:
        saved(f"# Mine\r\nPORT=80\r\n\r\n{line}\r\n")
    assert "secret" not in str(fault.value)


def test_a_name_that_may_be_another_programs_gets_a_line_and_stops_nothing(saved, warnings):
    assert saved(f"HOST=b\nPUBLIC_KEY=c\nOTHER_BOT={TOKEN}\nBOT_TOKEN={TOKEN}\nc2secretCg9Zx==\n").bot_token
    assert [line.partition(":")[0] for line in warnings] == [f".env, line {n}" for n in (1, 2, 3, 5)]
    assert "no setting HOST" in warnings[0]
    assert "secret" not in "".join(warnings)


def test_what_compose_reads_and_what_other_lines_refer_to_gets_no_line(saved, warnings):
    settings = saved(
        "DOMAIN=a.org\nPOSTGRES_PASSWORD=x\nCOMPOSE_FILE=y\nSITE=b.org\nPUBLIC_URL=https://${SITE}"
    )
    assert (settings.public_url, warnings) == ("https://b.org", [])


def test_a_repeat_that_loses_no_value_and_an_override_get_a_line_and_stop_nothing(
    saved, warnings, monkeypatch
):
    monkeypatch.setenv("WEBHOOK", "off")
    assert saved("PORT=\nPORT=81\nPORT=81\nWEBHOOK=on").port == 81
    assert len(warnings) == 3
    assert "WEBHOOK is also set in the environment" in warnings[2]


def test_a_near_miss_in_the_environment_stops_the_start_and_other_names_there_do_not(saved, monkeypatch):
    for name in (
        "ALLOWED_HOSTS",
        "PORTS",
        "HOST",
        "PUBLIC_KEY",
        "TELEGRAM_TOKEN",
        "NOTTINGHAM_PORT",
        "SSO_ALLOWED_GROUPS",
    ):
        monkeypatch.setenv(name, TOKEN)
    saved("")
    monkeypatch.setenv("ALLOWED_CHATS", "-1001")
    with pytest.raises(BadSetting, match=r"no setting ALLOWED_CHATS\. Did you mean ALLOWED_GROUPS"):
        saved("")


@pytest.fixture
def under_compose(saved, tmp_path, monkeypatch):
    def under_compose(text):
        (file := tmp_path / "compose.env").write_text(f"DOMAIN=a.org\n{text}")
        monkeypatch.setenv(COMPOSE_FILE_VARIABLE, str(file))
        return saved("")

    return under_compose


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("ALLOWED_CHATS=-1001", "Did you mean ALLOWED_GROUPS"),
        ("allowed_groups=-1001", "Write ALLOWED_GROUPS"),
        ("DOMAIN=b.org", "also set on line 1"),
    ],
)
def test_composes_file_is_checked_though_compose_would_not_pass_the_line_on(under_compose, line, advice):
    with pytest.raises(BadSetting, match=f"^deploy/.env, line 2: .*{advice}"):
        under_compose(line)


def test_composes_file_sets_nothing_by_itself(under_compose, warnings):
    assert under_compose("PORT=81").port == 8080
    [line] = warnings
    assert "PORT has not reached the server" in line


MANUAL = "".join(page.read_text() for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))])
NAMES = "|".join(map(str.upper, Settings.model_fields))
COPIED = sorted(set(re.findall(rf"\b(?:{NAMES})=[^`\n]*(?:…|example\.org|random)[^`\n]*", MANUAL)))


@pytest.mark.parametrize(
    "line",
    [
        *(line for line in COPIED if "example.org" not in line),
        "TURN_SECRET=…   # openssl rand -hex 32",
        "TURN_SECRET=...",
        "TURN_SECRET=<secret>",
        "TURN_SECRET=$(openssl rand -hex 32)",
        "DATABASE_URL=sqlite:///PATH",
        "DATABASE_URL=postgresql://USER:PASSWORD@HOST/DATABASE",
        "STUN_URL=stun:HOST:PORT",
    ],
)
def test_a_placeholder_stops_the_start_from_the_file_or_the_environment(saved, monkeypatch, line):
    name, _, value = line.partition("=")
    with pytest.raises(BadSetting, match=f"^{name}: this is a placeholder"):
        saved(line)
    monkeypatch.setenv(name, value)
    with pytest.raises(BadSetting, match=f"^{name}: this is a placeholder"):
        saved("")


def test_the_manuals_examples_get_a_line_each(saved, warnings):
    examples = [line for line in COPIED if "example.org" in line] + ["ALLOWED_GROUPS=-1001234567890"]
    saved("\n".join([*examples, "TURN_SECRET=made-up"]))
    assert len(warnings) == len(examples) == 4
    assert all("the manual's example" in line for line in warnings)
