from webapp.config.settings import Settings

NOWHERE = "http://127.0.0.1:9"


class _Isolated(Settings):
    @classmethod
    def settings_customise_sources(cls, settings_cls, init_settings, **_others):
        return (init_settings,)


def settings_for(database_url, **changed):
    """Returns settings that ignore the developer's own environment and point Telegram at loopback."""
    return _Isolated(**{"database_url": database_url, "telegram_api_url": NOWHERE, **changed})
