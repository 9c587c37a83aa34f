"""The worker's end. It exits when its input closes, which happens however the program ends."""

import os
import pickle
import signal
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from threading import Thread
from traceback import format_exc
from types import GeneratorType
from typing import BinaryIO

Task = Callable[[], object]


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to answer
    # By number, since a windowed program on Windows has no sys.stdin and sys.stdout.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for standard in (0, 1):  # so that no library reads or writes in between
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    tasks: SimpleQueue[Task] = SimpleQueue()
    Thread(target=_listen, args=(requests, tasks), daemon=True).start()
    try:
        while True:
            for result in _results(tasks.get()):
                answers.write(pickle.dumps(result))
                answers.flush()
    finally:
        os._exit(1)  # left to itself, a windowed program would wait behind a message box


def _listen(requests: BinaryIO, tasks: SimpleQueue[Task]) -> None:
    try:
        while True:
            tasks.put(pickle.load(requests))
    finally:
        os._exit(0)  # in mid-task if need be: there is nothing to save


def _results(task: Task) -> Iterator[object]:
    """The last one is always an exception: StopIteration if all went well."""
    try:
        result = task()
        yield from result if isinstance(result, GeneratorType) else [result]
        yield StopIteration()
    except Exception as error:
        error.add_note(format_exc())
        yield error


if __name__ == "__main__":
    main()
