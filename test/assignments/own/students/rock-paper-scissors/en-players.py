# fails: none
import random

NAMES = ("ROCK", "PAPER", "SCISSORS")
BEATS = {"ROCK": "SCISSORS", "PAPER": "ROCK", "SCISSORS": "PAPER"}


class Player:
    def __init__(self, label):
        self.label = label
        self.points = 0
        self.move = None


def read_number(prompt, allowed=None):
    while True:
        try:
            value = int(input(prompt))
            if allowed is None or value in allowed:
                return value
        except ValueError:
            pass
        print("Invalid input.")


human = Player("Player")
bot = Player("Computer")
draws = 0
for i in range(read_number("Number of rounds: ")):
    bot.move = random.choice(NAMES)
    human.move = NAMES[read_number("[1] Rock [2] Paper [3] Scissors > ", (1, 2, 3)) - 1]
    print(f"{human.label:<9}: {human.move}")
    print(f"{bot.label:<9}: {bot.move}")
    if human.move == bot.move:
        draws += 1
        print("Draw, no points.")
    else:
        winner = human if BEATS[human.move] == bot.move else bot
        winner.points += 1
        print("Point for", winner.label)
print("RESULTS")
for p in (human, bot):
    print(f"{p.label:<9}: {p.points}")
print(f"{'Draws':<9}: {draws}")
