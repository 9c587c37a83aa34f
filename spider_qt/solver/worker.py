"""The process that searches, so that the window never waits.

It works on the latest request from standard input and drops any earlier one. Each answer names
its request, and says whether it is the last. When the input closes the worker exits, and the
system closes it however the program ends.
"""

import json
import os
import random
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from spider_qt.engine import Deal, Record
from spider_qt.engine.deals import LAST_DEAL
from spider_qt.engine.rules import Rules
from spider_qt.values.advice import Verdict

from . import messages
from .analysis.second_opinion import reviews
from .messages import Message
from .search.deadline import Deadline
from .search.wins import solve_position

# By number, since a windowed program on Windows has no sys.stdin and sys.stdout.
_INPUT, _OUTPUT = 0, 1
_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_PROVING_SECONDS = 3  # a deal that takes longer is passed over


class _SupersededError(Exception):
    """A newer request has come."""


class _Worker:
    def __init__(self) -> None:
        self._requests: SimpleQueue[Message] = SimpleQueue()

    def listen(self) -> None:
        try:
            with os.fdopen(_INPUT, "rb", closefd=False) as lines:
                for line in lines:
                    self._requests.put(json.loads(line))
        finally:
            os._exit(0)  # in mid-search if need be: there is nothing to save

    def serve(self) -> None:
        with os.fdopen(_OUTPUT, "wb", closefd=False) as output:
            while True:
                request = self._requests.get()
                with suppress(_SupersededError):
                    for answer in self._answers(request):
                        output.write(messages.as_line({"job": request["job"], **answer}))
                        output.flush()

    def _answers(self, request: Message) -> Iterator[Message]:
        match request:
            case {"task": "solve", "rules": rules, "position": position, "seconds": seconds}:
                deadline = Deadline(seconds, self._wall_clock)
                solution = solve_position(
                    Rules.named(rules), messages.read_position(position), deadline
                )
                yield {"answer": messages.write_solution(solution), "last": True}
            case {"task": "prove", "rules": rules, "suits": suits}:
                yield {"answer": self._winnable_deal(Rules.named(rules), suits), "last": True}
            case {"task": "review", "record": record, "so_far": so_far}:
                so_far = so_far and messages.read_review(so_far)
                for review in reviews(Record.parse(record), self._work_clock, so_far):
                    yield {"answer": messages.write_review(review), "last": review.finished}

    def _winnable_deal(self, rules: Rules, suits: int) -> int:
        while True:
            deal = Deal(random.randint(1, LAST_DEAL), suits)
            deadline = Deadline(_PROVING_SECONDS, self._work_clock)
            if solve_position(rules, deal.opening(), deadline).verdict is Verdict.SOLVED:
                return deal.number

    def _wall_clock(self) -> float:
        """For a search that the player waits for."""
        self._yield_to_newer_request()
        return time.perf_counter()

    def _work_clock(self) -> float:
        """For a search whose verdict should not depend on how busy the computer is."""
        self._yield_to_newer_request()
        return time.process_time()

    def _yield_to_newer_request(self) -> None:
        if not self._requests.empty():
            raise _SupersededError


def main() -> None:
    _lower_priority()
    worker = _Worker()
    Thread(target=worker.listen, daemon=True).start()
    try:
        worker.serve()
    except (BrokenPipeError, KeyboardInterrupt):  # the program is gone, or going
        os._exit(0)
    except Exception:
        # Left to itself, a windowed program would wait behind a message box.
        sys.excepthook(*sys.exc_info())
        os._exit(1)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)


if __name__ == "__main__":
    main()
