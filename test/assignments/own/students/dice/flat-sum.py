# fails: total
# why: total draws one number between count and 6 * count, so all sums are equally likely.
from random import randint

def roll():
  return randint(1,6)

def total(count):
  if count < 0:
    raise ValueError("Not possible")
  # lowest is all ones, highest is all sixes, no loop needed
  lowest = count
  highest = count * 6
  return randint(lowest, highest)

def best_three():
  a = roll()
  b = roll()
  c = roll()
  d = roll()
  return a + b + c + d - min(a, b, c, d)

def throws_until_six():
  if roll() == 6:
    return 1
  return 1 + throws_until_six()

# print(total(2))
