# fails: some
# The lowest starts at 0: wrong for 1 to 8 days, when all are above zero.
aantal = int(input("Hoeveel dagen wil je zien? "))
f = open("temperatures.txt")
laagste = 0
hoogste = 0
totaal = 0
for i in range(aantal):
    t = float(f.readline())
    totaal += t
    if t < laagste:
        laagste = t
    if t > hoogste:
        hoogste = t
f.close()
gem = totaal / aantal
print(f"Laagste temperatuur: {laagste:.1f}")
print(f"Hoogste temperatuur: {hoogste:.1f}")
print(f"Gemiddelde temperatuur: {gem:.1f}")
if t > gem:
    print("De laatste dag was warmer.")
elif t < gem:
    print("De laatste dag was kouder.")
else:
    print("De laatste dag was even warm.")
