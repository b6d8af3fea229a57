# fails: none
days = int(input("How many days? "))
temperatures = []
for line in open("temperatures.txt"):
    temperatures.append(float(line.strip()))
chosen = temperatures[0:days]
average = sum(chosen) / days
print("Lowest:", min(chosen))
print("Highest:", max(chosen))
print("Average:", round(average, 1))
if chosen[-1] > average:
    print("The last day was warmer than the average.")
elif chosen[-1] < average:
    print("The last day was colder than the average.")
else:
    print("The last day was the same as the average.")
