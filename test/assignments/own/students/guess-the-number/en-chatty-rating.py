# fails: none
import random
import itertools
n = int(input("yo whats the max number? "))
mine = random.sample(range(1, n + 1), 1)[0]
for go in itertools.count(1):
    yours = int(input("have a go: "))
    if yours == mine:
        break
    print(random.choice(["Unlucky.", "Nah.", "Missed!"]), "Aim higher" if yours < mine else "Aim lower")
print(f"Spot on!! {mine} is my number and you found it after {go} goes")
if go <= 3:
    print("ur a legend")
else:
    print("better luck next time lol")
