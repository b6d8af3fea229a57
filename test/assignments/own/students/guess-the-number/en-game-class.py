# fails: none
import random


def ask_int(text):
    while True:
        try:
            return int(input(text))
        except ValueError:
            print("Whole numbers only please.")


class Game:
    def __init__(self, limit):
        self.secret = random.randrange(limit) + 1
        self.history = []

    def check(self, number):
        self.history.append(number)
        if number == self.secret:
            return True
        if self.secret > number:
            print("My number is greater than", number)
        else:
            print("My number is less than", number)
        return False


def main():
    game = Game(ask_int("Enter the upper limit: "))
    while not game.check(ask_int("Enter a number: ")):
        pass
    print("That's it, well done.")
    print("You tried:", game.history)
    print("Total guesses:", len(game.history))


if __name__ == "__main__":
    main()
