# fails: none
import random


class Question:
    def __init__(self):
        self.left, self.right = random.choices(range(1, 11), k=2)
        self.answer = self.left * self.right

    def ask(self):
        given = get_int(f"Multiply {self.left} by {self.right}: ")
        if given == self.answer:
            print("That is correct.")
            return True
        print(f"That is incorrect. The correct answer is {self.answer}.")
        return False


def get_int(prompt):
    try:
        return int(input(prompt))
    except ValueError:
        print("Please type a number.")
        return get_int(prompt)


questions = [Question() for _ in range(get_int("Number of questions: "))]
results = [q.ask() for q in questions]
print("-" * 20)
print("Correct answers:", results.count(True))
print("Wrong answers:", results.count(False))
