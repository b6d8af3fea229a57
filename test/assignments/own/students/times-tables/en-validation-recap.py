# fails: none
import random
def get_int(prompt):
    while True:
        try:
            return int(input(prompt))
        except:
            print("Numbers only please")
            raise SystemExit

amount = get_int("Enter the amount of questions (0 or more): ")
mistakes = []
for i in range(amount):
    first = random.randrange(10) + 1
    second = random.randrange(10) + 1
    product = first * second
    print(f"Multiply {first} by {second}.")
    if get_int("Your answer: ") == product:
        print("Well done, +1 point")
    else:
        print(f"Incorrect, {product} is what {first} times {second} makes.")
        mistakes.append(f"{first} x {second} = {product}")
if mistakes:
    print("Practise these:")
    for m in mistakes:
        print("  ", m)
print("Final score =", amount - len(mistakes))
