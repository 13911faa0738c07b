"""What the tests that drive the built programs share."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("HIPIFY_BUILD_DIR", SOURCE / "build"))
HIPIFY = BUILD / "bin" / "hipify-cpp"
SCRIPTS = SOURCE / "tools" / "scripts"


def run(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, capture_output=True, text=True, errors="replace", **options)


def real_input(name):
    """The folder of an input that tools/scripts/get-test-input knows. Copy before changing it."""
    fetched = run(SCRIPTS / "get-test-input", name)
    if fetched.returncode == 77:  # This machine has no way to fetch it.
        raise unittest.SkipTest(fetched.stderr.strip())
    if fetched.returncode:
        raise AssertionError(fetched.stderr)
    return Path(fetched.stdout.strip())


def files_under(root):
    """The bytes of each file, by relative path, apart from state folders."""
    return {
        str(path.relative_to(root)): path.read_bytes()
        for path in Path(root).rglob("*")
        if path.is_file() and not {".hipify-cpp", "__pycache__"} & set(path.parts)
    }


class ScratchTest(unittest.TestCase):
    """Runs in a folder of its own."""

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="hipify-test-")).resolve()
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, name):
        return (self.folder / name).read_text()

    def succeed(self, *command, status=0, **options):
        done = run(*command, **{"cwd": self.folder, **options})
        self.assertEqual(done.returncode, status, (done.stdout + done.stderr)[-4000:])
        return done

    def hipify(self, *arguments, **options):
        return self.succeed(HIPIFY, *arguments, **options)
