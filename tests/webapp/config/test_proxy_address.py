import pytest
from aiohttp_socks.utils import parse_proxy_url

from webapp.config.settings import BadSetting, TelegramSettings, validated


def read(written):
    return validated(TelegramSettings, _env_file=(), bot_token="1:a", telegram_proxy=written)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("http://proxy.test:3128/", ("HTTP", "proxy.test", 3128, "", "")),
        (" SOCKS5H://proxy.test ", ("SOCKS5", "proxy.test", 1080, "", "")),
        ("socks5://ann:a/b@c#d?e:f@[::1]:9", ("SOCKS5", "::1", 9, "ann", "a/b@c#d?e:f")),
        ("http://ann:a%2Fb@proxy.test", ("HTTP", "proxy.test", 80, "ann", "a/b")),
        (
            "https://t.me/socks?server=proxy.test&port=9&user=ann&pass=a%40b",
            ("SOCKS5", "proxy.test", 9, "ann", "a@b"),
        ),
    ],
)
def test_a_proxy_is_read_as_people_write_it(written, meant):
    settings = read(written)
    kind, *rest = parse_proxy_url(settings.proxy_url)
    assert (kind.name, *rest) == meant
    assert "ann" not in repr(settings)


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("ann:hidden@proxy.test:1080", "write http://"),
        ("https://ann:hidden@proxy.test:443", "write http://"),
        ("socks5://ann:hidden@proxy.test:99999", "write http://"),
        ("socks5://ann:hidden", "write http://"),
        ("socks5://ann:hiddenё@proxy.test", "only Latin"),
        ("http://ann:hiddenё@proxy.test", "only Latin"),
        ("tg://proxy?server=proxy.test&port=443&secret=hidden", "MTProto"),
    ],
)
def test_a_wrong_proxy_is_named_without_its_password(written, advice):
    with pytest.raises(BadSetting, match=f"^TELEGRAM_PROXY: .*{advice}") as fault:
        read(written)
    assert "hidden" not in str(fault.value)
