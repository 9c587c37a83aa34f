"""Play or test a fresh clone. Whatever is missing is set up first.

python3 packaging/run.py play [spider-qt's flags]
python3 packaging/run.py test [pytest's arguments]
python3 packaging/run.py test-newest [pytest's arguments]
python3 packaging/run.py setup [further Debian packages]
"""

import sys

# An old Python must get this far, so this file keeps to old syntax and imports the rest late.
NEEDED = (3, 11)


def main() -> int:
    if sys.version_info[:2] < NEEDED:
        found = "{}.{}".format(*sys.version_info)
        sys.exit("Spider Qt needs Python {}.{} or newer, and this is {}.".format(*NEEDED, found))

    from common import clone, commands

    actions = {
        "play": clone.play,
        "test": clone.test,
        "test-newest": clone.test_newest,
        "setup": clone.set_up,
    }
    if len(sys.argv) < 2 or sys.argv[1] not in actions:
        print(__doc__, file=sys.stderr)
        return 2
    with commands.failures_as_messages():
        return actions[sys.argv[1]](sys.argv[2:])


if __name__ == "__main__":
    sys.exit(main())
