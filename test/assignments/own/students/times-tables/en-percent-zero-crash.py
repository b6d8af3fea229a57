# fails: quiz
# divides by zero when there are no sums
import random
def question():
    a, b = random.randint(1, 10), random.randint(1, 10)
    if int(input(f"Can you work out {a} × {b}? ")) == a * b:
        print("Excellent ⭐")
        return True
    print(f"No, {a} × {b} = {a * b}")
    return False

n = int(input("Length of the test: "))
marks = sum(question() for i in range(n))
print(f"Marks: {marks}/{n}, that is {marks / n:.0%}")
