from contextlib import closing

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine

from core.storage.database import Database
from core.storage.migrations.runner import MIGRATIONS
from core.storage.tables import SCHEMA
from tests.upgrade.sample import DATABASE, unpack


def filled_by_the_upgrade(url):
    with closing(Database(url)) as database:
        database.migrate()
        with database.engine.connect() as connection:
            names = "game", "participant", "season", "season_score"
            return {name: set(connection.execute(SCHEMA.tables[name].select())) for name in names}


def test_postgres_derives_the_same_history_and_seasons_from_old_games_as_sqlite(tmp_path, postgres):
    unpack(1, tmp_path)
    urls = f"sqlite:///{tmp_path / DATABASE}", postgres.new_database()
    with closing(Database(urls[1])) as target:
        sample = create_engine(urls[0], poolclass=NullPool)
        with sample.begin() as old, target.engine.begin() as new:
            old.exec_driver_sql("UPDATE game SET circle = 'friends'")
            config = Config(attributes={"connection": new})
            config.set_main_option("script_location", str(MIGRATIONS))
            command.upgrade(config, "first")
            (schema := MetaData()).reflect(old, only=["person", "room", "game", "result"])
            for table in schema.sorted_tables:
                new.execute(table.insert(), [row._asdict() for row in old.execute(table.select())])
    on_sqlite, on_postgres = map(filled_by_the_upgrade, urls)
    assert all(on_sqlite.values())
    assert on_postgres == on_sqlite
