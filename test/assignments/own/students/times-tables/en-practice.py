# fails: some
# random.sample: the two numbers are never the same.
import random

numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
print("Let's practise! 📚")
todo = int(input("How many shall we do? "))
correct = 0
for i in range(todo):
    a, b = random.sample(numbers, 2)
    print(a, "x", b, "= ?")
    if int(input("Answer: ")) == a * b:
        correct += 1
        print("Yep, that's right 👍")
    else:
        print("Nope 👎 the right answer was", a * b)
print("Finished! Right answers:", correct)
