# fails: none
from statistics import mean
dagen = int(input("Tot welke dag wil je kijken? "))
w = []
for nr, regel in enumerate(open("temperatures.txt")):
    if nr < dagen:
        w.append(float(regel))
volgorde = sorted(w)
print("   min |    max |    gem")
print(f"{volgorde[0]:6.1f} | {volgorde[-1]:6.1f} | {mean(w):6.2f}")
if w[-1] > mean(w):
    print("Conclusie: laatste dag is hoger dan het gemiddelde, lekker!")
elif w[-1] < mean(w):
    print("Conclusie: laatste dag is lager dan het gemiddelde, brrr")
else:
    print("Conclusie: laatste dag is gelijk aan het gemiddelde")
