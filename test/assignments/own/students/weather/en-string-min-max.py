# fails: some
# takes min and max of the text, not of numbers
n = int(input("Look at how many days? "))
with open("temperatures.txt") as f:
    temps = f.read().split()[:n]
total = 0
for t in temps:
    total += float(t)
average = total / n
print("Lowest temperature was " + min(temps))
print("Highest temperature was " + max(temps))
print("Average temperature was " + str(round(average, 1)))
if float(temps[-1]) > average:
    print("It ended warmer than average")
elif float(temps[-1]) < average:
    print("It ended colder than average")
else:
    print("It ended the same as average")
