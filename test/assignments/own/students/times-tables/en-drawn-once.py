# fails: quiz
# draws the numbers once, before the loop
import random
num1 = random.randint(1, 10)
num2 = random.randint(1, 10)
count = int(input("Pick how many questions: "))
right = 0
for i in range(count):
    print("Question", i + 1)
    answer = int(input(str(num1) + " X " + str(num2) + " = "))
    if answer == num1 * num2:
        print("You got it!")
        right += 1
    else:
        print("Bad luck, the right answer is " + str(num1 * num2))
print("You finished with " + str(right) + " points")
