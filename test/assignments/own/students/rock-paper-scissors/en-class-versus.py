# fails: none
import random

class Match:
    MOVES = {1: "Rock", 2: "Paper", 3: "Scissors"}

    def __init__(self):
        self.player = 0
        self.cpu = 0

    def play_round(self, number):
        p = int(input(f"[Round {number}] Rock (1), Paper (2) or Scissors (3)? "))
        c = random.choice(list(self.MOVES))
        print(f"Player: {self.MOVES[p]}  vs  CPU: {self.MOVES[c]}")
        if p == c:
            print("Round tied.")
        elif p % 3 == (c + 1) % 3:
            self.player += 1
            print("Player takes the round.")
        else:
            self.cpu += 1
            print("CPU takes the round.")

if __name__ == "__main__":
    match = Match()
    for n in range(int(input("Number of rounds: "))):
        match.play_round(n + 1)
    print(f"FINAL SCORE - Player {match.player} : {match.cpu} CPU")
