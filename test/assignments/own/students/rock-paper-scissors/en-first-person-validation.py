# fails: none
import random

def ask(question, low, high):
    while True:
        try:
            n = int(input(question))
            if low <= n <= high:
                return n
        except ValueError:
            pass
        print("That's not allowed, try again")

def main():
    names = ["rock", "paper", "scissors"]
    beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
    yours = mine = 0
    rounds = ask("How many rounds do you want? ", 1, float("inf"))
    for _ in range(rounds):
        u = names[ask("Choose your weapon (1-3): ", 1, 3) - 1]
        c = random.sample(names, 1)[0]
        if u == c:
            print(f"We both chose {c}. Nobody wins.")
        elif beats[u] == c:
            print(f"I went with {c}. You beat me!")
            yours += 1
        else:
            print(f"I went with {c}. I win!")
            mine += 1
    print(f"After {rounds} rounds you have {yours} point(s) and I have {mine} point(s).")

main()
