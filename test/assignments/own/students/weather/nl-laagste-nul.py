# fails: some
# the lowest starts at 0
n = int(input("Hoeveel dagen bekijken we? "))
regels = open("temperatures.txt").read().splitlines()
laagste = 0
hoogste = 0
totaal = 0
for r in regels[:n]:
    t = float(r)
    totaal += t
    if t < laagste:
        laagste = t
    if t > hoogste:
        hoogste = t
gem = totaal / n
print(f"Koudste dag: {laagste:.1f}")
print(f"Warmste dag: {hoogste:.1f}")
print(f"Gemiddeld: {gem:.1f}")
if t > gem:
    print("Laatste dag: warmer")
elif t < gem:
    print("Laatste dag: kouder")
else:
    print("Laatste dag: even warm")
