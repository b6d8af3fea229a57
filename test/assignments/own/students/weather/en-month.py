# fails: some
# Compares the last day of the whole file, not the last of the chosen days.
file = open("temperatures.txt")
month = [float(x) for x in file.readlines()]
file.close()

d = int(input("Enter a number of days between 1 and 30: "))
start = month[:d]
avg = sum(start) / len(start)
print("Lowest temp  =", min(start))
print("Highest temp =", max(start))
print("Average temp =", round(avg, 2))
if month[-1] > avg:
    print("The last day was above the average")
elif month[-1] < avg:
    print("The last day was below the average")
else:
    print("The last day was the same as the average")
