"""Works out how the operator runs Nottingham, so that advice names a command that works for them."""

import os
import shutil
import sys
from pathlib import Path


def command_name() -> str:
    script = Path(sys.argv[0])
    if "UV_RUN_RECURSION_DEPTH" in os.environ:
        return "uv run nottingham"
    if script.stem != "nottingham" or shutil.which("nottingham"):
        return "nottingham"
    return str(script)
