"""What the commands share that work on numbered deals."""

import argparse
import re
import sys
from collections.abc import Callable, Iterable

from spider_qt.engine.deals import LAST_DEAL, SUIT_COUNTS
from spider_qt.engine.rules import RULE_SETS

_DEALS = re.compile(r"([0-9]{1,10})(?:-([0-9]{1,10}))?")


def add_kind_arguments(parser: argparse.ArgumentParser) -> None:
    # Suppressed defaults leave in force what was said before the command's name.
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=RULE_SETS,
        default=argparse.SUPPRESS,
        help="default: joker",
    )
    parser.add_argument(
        "--suits", type=int, choices=SUIT_COUNTS, default=argparse.SUPPRESS, help="default: 1"
    )


def number_up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and 1 <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {most}, not {text!r}")

    return number


def deal_numbers(text: str) -> range:
    if match := _DEALS.fullmatch(text):
        first, last = int(match[1]), int(match[2] or match[1])
        if 1 <= first <= last <= LAST_DEAL:
            return range(first, last + 1)
    raise argparse.ArgumentTypeError(
        f"must be a number from 1 to {LAST_DEAL}, or a range such as 1-100, not {text!r}"
    )


def deal_heading(rules_name: str, suits: int, number: int) -> str:
    return f"Deal {number}, {rules_name} rules, {suits} suit{'s' * (suits > 1)}"


def print_each(answers: Iterable[str], count: int) -> None:
    """Each as soon as it is ready, with a progress bar on a terminal."""
    from tqdm import tqdm

    on_terminal = bool(sys.stderr and sys.stderr.isatty())
    for answer in tqdm(answers, total=count, unit="deal", leave=False, disable=not on_terminal):
        with tqdm.external_write_mode(nolock=True):
            print(answer, flush=True)
