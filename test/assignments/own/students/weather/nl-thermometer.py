# fails: none
# idle: asks an extra question
print("Dit programma kijkt of de laatste dag warmer of kouder was dan gemiddeld.")
input("Druk op Enter om verder te gaan")
print("Hoeveel dagen wil je bekijken?")
aantal = int(input())
bestand = open("temperatures.txt")
metingen = []
for regel in bestand:
    if len(metingen) == aantal:
        break
    metingen.append(float(regel))
bestand.close()
print("De metingen:", metingen)
laagste = metingen[0]
hoogste = metingen[0]
som = 0
for m in metingen:
    som += m
    if m < laagste:
        laagste = m
    if m > hoogste:
        hoogste = m
gemiddelde = som / aantal
print("De laagste temperatuur is:")
print(laagste)
print("De hoogste temperatuur is:")
print(hoogste)
print("De gemiddelde temperatuur is:")
print(round(gemiddelde, 1))
if m > gemiddelde:
    print("De temperatuur van de laatste dag was hoger dan het gemiddelde")
elif m < gemiddelde:
    print("De temperatuur van de laatste dag was lager dan het gemiddelde")
else:
    print("De temperatuur van de laatste dag was net zo hoog als het gemiddelde")
