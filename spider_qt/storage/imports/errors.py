"""How a reader says what is wrong with a file."""


class BadStatisticsError(ValueError):
    """Its arguments are those of an `ImportProblem`, without the path."""
