# fails: none
from random import randint
def main():
    rounds = int(input("📚 Times table time! How many shall we do? "))
    points = 0
    for r in range(rounds):
        nums = [randint(1, 10) for _ in range(2)]
        result = nums[0] * nums[1]
        ok = int(input(f"(points so far: {points}) {nums[0]}x{nums[1]}=")) == result
        print("✔ Spot on!" if ok else f"✘ Oops, wrong! I was looking for {result}.")
        points += ok
    print(f"Out of {rounds} questions you answered {points} correctly.")
main()
