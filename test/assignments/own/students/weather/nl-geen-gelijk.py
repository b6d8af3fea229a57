# fails: some
# no case for the same, says colder for 1 day
print("=== WEERSTATION ===")
with open("temperatures.txt") as f:
    temps = [float(x) for x in f]
temps = temps[:int(input("Kies een aantal dagen: "))]
g = sum(temps) / len(temps)
print("Min:", min(temps), "Max:", max(temps), "Gem:", round(g, 1))
if temps[-1] > g:
    print("Het eindigde warmer dan gemiddeld ☀️")
else:
    print("Het eindigde kouder dan gemiddeld ❄️")
