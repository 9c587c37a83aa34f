"""Build packages into dist/. `verify.py` then installs and plays them."""

import argparse
import time

from common.commands import Failure, failures_as_messages, say
from common.project import DIST
from installers import deb, portable, wheel, windows

_BUILDERS = {
    "deb": deb.build,
    "tar": portable.build,
    "windows": windows.build,
    "wheel": wheel.build,
}
_MOST_MEGABYTES = {"deb": 35, "windows": 30}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", choices=list(_BUILDERS))
    for kind in parser.parse_args().kinds:
        began = time.monotonic()
        DIST.mkdir(exist_ok=True)
        for package in _BUILDERS[kind]():
            megabytes = package.stat().st_size / 1e6
            say(f"Built {package}: {megabytes:.1f} MB in {time.monotonic() - began:.0f} s")
            if megabytes > _MOST_MEGABYTES.get(kind, megabytes):
                raise Failure(f"That is more than {_MOST_MEGABYTES[kind]} MB.")


if __name__ == "__main__":
    with failures_as_messages():
        main()
