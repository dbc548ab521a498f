from core.accounts.name_history import NameHistory
from core.storage.database import Database
from core.storage.erasure import ErasureStore


class Stays:
    @staticmethod
    async def read(database: Database, code: str) -> NameHistory:
        return await NameHistory.read(ErasureStore(database), code)
