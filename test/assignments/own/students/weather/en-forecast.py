# fails: some
# No case for 'the same': with 1 day it says colder.
def load():
    with open("temperatures.txt") as f:
        return [float(line) for line in f]

print("Welcome to the weather summary!")
amount = int(input("How many days should I use? "))
part = sorted(load()[:amount])
last = load()[amount - 1]
average = sum(part) / amount
print("It got down to %.1f and up to %.1f, with an average of %.1f." % (part[0], part[-1], average))
if last > average:
    print("The last day was warmer than usual ☀️")
else:
    print("The last day was colder than usual ❄️")
