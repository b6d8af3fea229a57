import random
import time
from dataclasses import dataclass
from datetime import datetime
from enum import Enum


class Light(Enum):
    RED = 1
    GREEN = 2


@dataclass
class Point:
    x: float
    y: float


def light():
    return random.choice(list(Light))


def point():
    return Point(random.randint(1, 2), 0.5)


def word():
    return "cafe\u0301"


def menu():
    return "cafe\u0301 " + "x" * int(3 * random.random())


def nap():
    time.sleep(60)
    return int(time.time() * 1000)
