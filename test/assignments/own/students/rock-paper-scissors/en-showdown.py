# fails: none
# waits: for the word of the teacher
# idle: asks an extra question
import random

MOVES = {1: "Rock 🪨", 2: "Paper 📄", 3: "Scissors ✂️"}
print("========== ULTIMATE SHOWDOWN ==========")
name = input("Enter your name: ")
rounds = int(input("How many rounds do you dare to play? "))
me = 0
pc = 0
for r in range(1, rounds + 1):
    print(f"\n--- Round {r} of {rounds} ---")
    for key in MOVES:
        print(f"  {key}) {MOVES[key]}")
    mine = int(input("Choose your weapon: "))
    theirs = random.randint(1, 3)
    print(f"{name} picked {MOVES[mine]}, the computer picked {MOVES[theirs]}")
    if mine == theirs:
        print("Nobody wins this round 😐")
    elif (mine, theirs) in [(1, 3), (2, 1), (3, 2)]:
        print(f"{name} wins this round 😎")
        me += 1
    else:
        print("The computer wins this round 🤖")
        pc += 1
    print(f"Score so far: {me}-{pc}")
print("\n========== FINAL SCORE ==========")
print(f"{name}: {me}")
print(f"Computer: {pc}")
if me > pc:
    print("You are the champion!")
elif pc > me:
    print("Better luck next time.")
else:
    print("The match ends level.")
