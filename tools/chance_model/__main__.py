"""Makes the model again: `python -m tools.chance_model`."""

import argparse
import json
import logging
import os
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # with more, sums would depend on the number of cores

from spider_qt.solver import chance
from tools.cpp_player.binding import Model, kind_in

from .calibration import calibration
from .courses import COURSES
from .training import train

_CALIBRATION_GAMES = {1: 1000, 2: 600, 4: 1200}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=COURSES, default=COURSES)
    parser.add_argument("--only", choices=("train", "calibrate"))
    parser.add_argument("--folder", type=Path, default=Path(chance.__file__).parent)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    for name in arguments.models:
        courses, path = COURSES[name], arguments.folder / f"{name}.json"
        if arguments.only != "calibrate":
            _write(train(courses, arguments.seed), path)
        if arguments.only != "train":
            model = json.loads(path.read_bytes())
            for rules, suits in courses[-1].games:
                fit = calibration(model, rules, suits, _CALIBRATION_GAMES[suits])
                kind_in(model, rules)[str(suits)]["calibration"] = fit
            _write(model, path)


def _write(model: Model, path: Path) -> None:
    text = json.dumps(model, separators=(",", ":"), default=lambda each: each.astype(int).tolist())
    path.write_text(text.replace("],", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
