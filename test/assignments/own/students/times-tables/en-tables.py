# fails: none
import random

count = int(input("How many sums? "))
score = 0
for i in range(count):
    a = random.randint(1, 10)
    b = random.randint(1, 10)
    answer = int(input(f"What is {a} x {b}? "))
    if answer == a * b:
        print("Correct!")
        score += 1
    else:
        print(f"Wrong. The answer is {a * b}.")
print("Your score:", score)
