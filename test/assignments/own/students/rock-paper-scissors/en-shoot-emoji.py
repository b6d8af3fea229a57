# fails: none
import random
from time import sleep
hands = ["✊ rock", "✋ paper", "✌️ scissors"]
print("🎮 Welcome to the ultimate showdown! Can you beat the computer?")
print("Win a round = 1 point. Draw = 0 points.")
print("How many rounds shall we do?")
total = int(input("> "))
wins = losses = played = 0
while played < total:
    played += 1
    for i, h in enumerate(hands, 1):
        print(f"  [{i}] {h}")
    you = int(input("> ")) - 1
    for word in ["Rock...", "Paper...", "Scissors...", "SHOOT!"]:
        print(word)
        sleep(0.1)
    bot = random.randint(0, 2)
    print("You threw", hands[you])
    print("The computer threw", hands[bot])
    if you == bot:
        print("🤝 It's a tie!")
    elif (bot + 1) % 3 == you:
        wins += 1
        print("🎉 You won this one!")
    else:
        losses += 1
        print("💀 You lost this one!")
    print(f"Score so far: you {wins}, computer {losses}")
print("GAME OVER")
print(f"You: {wins}\nComputer: {losses}")
print("Thanks for playing!")
