import os

import pytest

from core.storage.sqlite.files import beside
from core.storage.sqlite.locking import locked

SERVICE_USER = 4321


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can make a file for another user.")
def test_a_lock_that_root_takes_for_a_restore_does_not_shut_the_servers_own_user_out(tmp_path):
    os.chown(tmp_path, SERVICE_USER, SERVICE_USER)
    with locked(file := tmp_path / "test.db"):
        pass
    assert beside(file, "-lock").stat().st_uid == SERVICE_USER
