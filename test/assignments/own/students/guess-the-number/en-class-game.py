# fails: none
import random

class Game:
    def __init__(self, limit):
        self.secret = random.randint(1, limit)
        self.attempts = 0

    def check(self, guess):
        self.attempts += 1
        if guess < self.secret:
            print(f"{guess} is lower than my number.")
        elif guess > self.secret:
            print(f"{guess} is higher than my number.")
        return guess == self.secret

if __name__ == "__main__":
    game = Game(int(input("Upper limit: ")))
    while not game.check(int(input(f"Guess #{game.attempts + 1}: "))):
        print("Try again.")
    print(f"That's right, the number was {game.secret}. You needed {game.attempts} attempt(s).")
