"""Spider Solitaire. Scripts use `spider_qt.engine` and `spider_qt.solver`; see docs/api.md."""

__version__ = "1.2.0"
