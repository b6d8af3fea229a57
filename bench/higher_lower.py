"""The exercise in ordinary Python: the model solution.

higher_lower.py PLAYER LOW HIGH MAX_TURNS GAMES SEED prints the total turns.
"""

import random
import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
MODEL = runpy.run_path(str(ROOT / "src/assignments/higher-lower/python/model.py"))
CLASSES = {"blind": "SpelerDom", "random": "SpelerRandom", "halving": "SpelerSlim"}

low, high, max_turns, games, seed = map(int, sys.argv[2:])
spel = MODEL["HogerLager"](low, high, max_turns)
speler = MODEL[CLASSES[sys.argv[1]]]()
random.seed(seed)
print(sum(spel.speel(speler) for _ in range(games)))
