"""The habits' job for the worker process, apart from their controller so that it loads no Qt."""

from spider_qt.engine import Record, RecordError
from spider_qt.values.habits import Analysis


def analyse(record: Record) -> Analysis | None:
    """None for a game that cannot be played."""
    from spider_qt.solver.analysis.review import reviews  # the window need not load it

    try:
        *_unfinished, review = reviews(record)
    except RecordError:
        return None
    return Analysis.of(review)
