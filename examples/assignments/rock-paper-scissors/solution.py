import random

# Each move beats the one before it, and the first beats the last.
MOVES: list[str] = ["rock", "paper", "scissors"]

player_score: int = 0
computer_score: int = 0
for _ in range(int(input("How many rounds? "))):
    player = int(input("Your move: ")) - 1
    computer = random.randrange(len(MOVES))
    print(f"The computer chose {MOVES[computer]}.")
    if player == computer:
        print("It is a draw.")
    elif player == (computer + 1) % len(MOVES):
        print("You win!")
        player_score += 1
    else:
        print("The computer wins.")
        computer_score += 1
print(f"Your score: {player_score}")
print(f"The computer's score: {computer_score}")
