"""How much a statistics file may hold. Each can be told before the file is parsed."""

INI_BYTES = 250_000  # the figures of every patience that KPatience has take under 10 kB
PICKLE_BYTES = 10_000_000  # PySolFC writes about 70 bytes for each game played
PICKLE_VALUES = 1_300_000  # of the kinds that take much more room in memory than in the file


def in_words(size: int) -> str:
    return f"{size // 1_000_000} MB" if size >= 1_000_000 else f"{size // 1000} kB"
