# fails: none
import random, time
print("=" * 30)
print("  MIND READER 3000 🔮")
print("=" * 30)
print("Rules: I tell you if you're too high or too low until you get it right.")
print("How high can I go?")
biggest = int(input(">>> "))
print("Thinking", end="")
for i in range(3):
    time.sleep(0.2)
    print(".", end="", flush=True)
print()
numbers = list(range(1, biggest + 1))
random.shuffle(numbers)
answer = numbers[0]
count = 0
won = False
while won == False:
    print("What's my number?")
    guess = int(input(">>> "))
    count += 1
    if guess < answer:
        print("Not quite! Go higher 📈")
    elif guess > answer:
        print("Not quite! Go lower 📉")
    else:
        won = True
print("🏆 YOU WIN! You guessed it in", count, "guess" if count == 1 else "guesses")
