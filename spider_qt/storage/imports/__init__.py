"""The Spider statistics of KPatience, Aisleriot and PySolFC. Their files are only ever read."""

from .places import this_computer, usual_files
from .search import find_statistics
from .updating import updated

__all__ = ["find_statistics", "this_computer", "updated", "usual_files"]
