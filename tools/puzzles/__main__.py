"""Write the puzzles that ship: `python -m tools.puzzles`."""

import gzip
from operator import attrgetter

from tqdm import tqdm

from spider_qt.solver.puzzles import shipped
from spider_qt.values.puzzles import LEVELS

from .mining import PUZZLES_IN_LEVEL, mine

SEED = 1

if __name__ == "__main__":
    found = tqdm(mine(SEED), total=len(LEVELS) * sum(PUZZLES_IN_LEVEL.values()), unit="puzzle")
    text = "".join(f"{puzzle}\n" for puzzle in sorted(found, key=attrgetter("level")))
    shipped.LIST.write_bytes(gzip.compress(text.encode("ascii"), mtime=0))  # the same bytes again
