with open("temperatures.txt", encoding="utf-8") as file:
    month: list[float] = [float(line) for line in file]

days: list[float] = month[: int(input("How many days? "))]
average: float = sum(days) / len(days)
print(f"Lowest: {min(days):.1f}")
print(f"Highest: {max(days):.1f}")
print(f"Average: {average:.1f}")
if days[-1] > average:
    print("The last day was warmer than the average.")
elif days[-1] < average:
    print("The last day was colder than the average.")
else:
    print("The last day was the same as the average.")
