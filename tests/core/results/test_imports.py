import subprocess
import sys


def test_pillow_is_not_imported_until_a_picture_is_drawn():
    program = "import sys, core.results.picture.painter; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
