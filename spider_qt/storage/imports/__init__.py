"""The Spider statistics of KPatience, Aisleriot and PySolFC. Their files are only ever read."""

from .places import usual_files
from .search import find_statistics

__all__ = ["find_statistics", "usual_files"]
