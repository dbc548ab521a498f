import pytest

from webapp.settings import BadSetting, Settings, read_settings


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def saved(text):
        (tmp_path / ".env").write_bytes(text.encode())
        return read_settings()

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
    ("line", "cure"),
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
def test_a_wrong_setting_gives_one_line_with_its_name_and_the_cure_but_not_its_value(saved, line, cure):
    with pytest.raises(BadSetting, match=f"^{line.partition('=')[0]}: .*{cure}.*$") as fault:
        saved(line)
    assert "secret" not in str(fault.value)


TOKEN = "1234567890:" + "secret" * 6


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        (TOKEN, "write NAME=VALUE"),
        (f"BOT_TOKEN: {TOKEN}", "write NAME=VALUE"),
        (f'BOT_TOKEN="{TOKEN}', "write NAME=VALUE"),
        ("BOT_TOKN=1:secret", "Did you mean BOT_TOKEN"),
        (f"TELEGRAM_KEY={TOKEN}", "Did you mean BOT_TOKEN"),
        ("allowed_group=-1001", "Did you mean ALLOWED_GROUPS"),
    ],
)
def test_a_line_that_would_silently_do_nothing_is_named_by_its_number(saved, line, cure):
    with pytest.raises(BadSetting, match=f"^.env, line 4: .*{cure}") as fault:
        saved(f"# Mine\r\nPORT=80\r\n\r\n{line}\r\n")
    assert "secret" not in str(fault.value)


def test_the_settings_of_other_programs_in_the_same_file_are_left_alone(saved):
    assert saved(f"DOMAIN=a.org\nHOST=b\nPUBLIC_KEY=c\nOTHER_BOT={TOKEN}\nBOT_TOKEN={TOKEN}\n\n").bot_token
