# fails: none
import random
GREEN = "\033[92m"
RED = "\033[91m"
END = "\033[0m"

class Quiz:
    def __init__(self, length):
        self.length = length
        self.score = 0

    def ask(self, number):
        a, b = random.choices(range(1, 11), k=2)
        guess = int(input(f"[Q{number}/{self.length}] {a} x {b} = "))
        if guess == a * b:
            self.score += 1
            print(GREEN + "Nice one!" + END)
        else:
            print(f"{RED}Not quite - the correct answer was {a*b}{END}")

    def run(self):
        for i in range(self.length):
            self.ask(i + 1)
        print(f"Game over! You scored {self.score} out of {self.length}")

if __name__ == "__main__":
    Quiz(int(input("Number of rounds: "))).run()
