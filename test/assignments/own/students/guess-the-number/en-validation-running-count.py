# fails: none
from random import randint

def get_number(prompt):
    while True:
        try:
            return int(input(prompt))
        except ValueError:
            print("Whole numbers only please!")

def main():
    maximum = get_number("Enter a maximum (1 or higher): ")
    target = randint(1, maximum)
    used = 0
    while True:
        guess = get_number(f"Enter a number between 1 and {maximum}: ")
        used += 1
        print("You guessed", guess)
        if guess == target:
            print(f"\033[32mWell done, that is correct!\033[0m Total guesses: {used}")
            return
        if guess < target:
            print("\033[33mIncorrect, the secret number is bigger.\033[0m")
        else:
            print("\033[33mIncorrect, the secret number is smaller.\033[0m")
        print("Guesses so far:", used)

main()
