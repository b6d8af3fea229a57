# fails: none
def mooi(getal):
    return f"{getal:.1f}".replace(".", ",")

print("Goedenavond, hier is het weerbericht! 🌤️")
dagen = int(input("Over hoeveel dagen wil je iets weten? "))
with open("temperatures.txt") as bestand:
    temp = [float(regel) for regel in bestand][:dagen]
gem = sum(temp) / dagen
print(f"In de eerste {dagen} dagen was het op zijn koudst {mooi(min(temp))} graden.")
print(f"Op zijn warmst was het {mooi(max(temp))} graden.")
print(f"Gemiddeld was het {mooi(gem)} graden.")
print(f"Het vroor op {len([t for t in temp if t < 0])} dagen.")
if temp[-1] > gem:
    print(f"Met {mooi(temp[-1])} graden was de laatste dag warmer dan gemiddeld.")
elif temp[-1] < gem:
    print(f"Met {mooi(temp[-1])} graden was de laatste dag kouder dan gemiddeld.")
else:
    print("De laatste dag was precies even warm als het gemiddelde.")
