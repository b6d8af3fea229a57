"""Print the draws that Raadlab's generator must repeat, as real CPython makes them.

python3 scripts/cpython_vectors.py > test/random/cpython-vectors.json
"""

import json
import platform
import random

SEEDS = [0, 1, 50, -50, 2**32 - 1, 2**32, 2**40 + 1, 2**64 + 12345, -(2**70), 7**7200]
POWERS = [1, 2, 3, 7, 16, 30, 31, 32, 33, 40, 49, 52]
WIDTHS = sorted({2**k + step for k in POWERS for step in (-1, 0, 1)} | {101, 10**15 + 1})
LOW = 5
DRAWS_PER_WIDTH = 16


def vector(seed: int) -> dict[str, object]:
    """One stream over all widths, so that a word too many or too few spoils all that follows."""
    random.seed(seed)
    draws = [[random.randint(LOW, LOW + w - 1) for _ in range(DRAWS_PER_WIDTH)] for w in WIDTHS]
    return {"negative": seed < 0, "hex": hex(abs(seed)), "draws": draws}


if __name__ == "__main__":
    python = f"{platform.python_implementation()} {platform.python_version()}"
    vectors = [vector(seed) for seed in SEEDS]
    print(json.dumps({"python": python, "low": LOW, "widths": WIDTHS, "vectors": vectors}))
