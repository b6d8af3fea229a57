import random

score: int = 0
for _ in range(int(input("How many sums? "))):
    first = random.randint(1, 10)
    second = random.randint(1, 10)
    if int(input(f"What is {first} x {second}? ")) == first * second:
        print("Correct!")
        score += 1
    else:
        print(f"Wrong. The answer is {first * second}.")
print(f"Your score: {score}")
