# fails: none
# idle: asks an extra question
print("=" * 32)
print("  🌦️  WEATHER STATION 3000")
print("=" * 32)
name = input("Who is asking? ")
days = int(input(f"Hello {name}, how many days shall I analyse (1-30)? "))

temps = []
with open("temperatures.txt") as file:
    for day in range(days):
        temps.append(float(file.readline()))
        print(f"Day {day + 1:2}: {temps[-1]:5.1f} °C")

average = sum(temps) / len(temps)
print()
print(f"🥶 Coldest: {min(temps):.1f} °C")
print(f"🥵 Warmest: {max(temps):.1f} °C")
print(f"📊 Average: {average:.2f} °C")
last = temps[-1]
if last > average:
    print(f"Day {days} ({last} °C) was {last - average:.2f} degrees warmer than average.")
elif last < average:
    print(f"Day {days} ({last} °C) was {average - last:.2f} degrees colder than average.")
else:
    print(f"Day {days} ({last} °C) was exactly the same as the average.")
