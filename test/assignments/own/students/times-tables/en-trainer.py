# fails: some
# The percentage divides by zero with 0 sums, before the score is shown.
import random

print("Times table trainer")
amount = int(input("How many problems? "))
right = 0
for n in range(amount):
    first = random.randint(1, 10)
    second = random.randint(1, 10)
    if int(input(f"{n + 1}) {first} x {second} = ")) == first * second:
        print("Right!")
        right += 1
    else:
        print("Wrong, it was", first * second)
percent = round(right / amount * 100)
print(f"You had {right} right ({percent}%)")
