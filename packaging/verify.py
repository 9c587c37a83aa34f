"""Install the packages in dist/ and play them. Screenshots go to build/screenshots/."""

import argparse
import time

from common.commands import Failure, failures_as_messages, say
from common.project import DEB, SETUP_EXE, TAR, WHEEL
from smoke_tests import deb, portable, wheel, windows
from smoke_tests.desktop import open_desktop

_SMOKE_TESTS = {
    "deb": (DEB, deb.verify),
    "tar": (TAR, portable.verify),
    "windows": (SETUP_EXE, windows.verify),
    "wheel": (WHEEL, wheel.verify),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", choices=list(_SMOKE_TESTS))
    for kind in parser.parse_args().kinds:
        package, verify = _SMOKE_TESTS[kind]
        if not package.exists():
            raise Failure(f"{package} is missing. Build it: python3 packaging/build.py {kind}")
        began = time.monotonic()
        with open_desktop() as desktop:
            verify(desktop)
        say(f"Verified {package.name} in {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    with failures_as_messages():
        main()
