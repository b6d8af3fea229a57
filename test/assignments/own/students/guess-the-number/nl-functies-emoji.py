# fails: none
import random

def vraag(tekst):
    while True:
        try:
            return int(input(tekst))
        except ValueError:
            print("Dat is geen getal 🙄")

def main():
    top = vraag("🎯 Kies de bovengrens: ")
    doel = random.choice(range(1, top + 1))
    gokken = []
    while doel not in gokken:
        g = vraag(f"Raad maar (1-{top}): ")
        if g in gokken:
            print("Die had je al gehad hoor")
        gokken.append(g)
        if g > doel:
            print(f"❌ {g} is te hoog, ga lager ⬇️")
        elif g < doel:
            print(f"❌ {g} is te laag, ga hoger ⬆️")
    print(f"🎉 Juist! In {len(gokken)} poging(en) gevonden.")
    print("Jouw gokken:", gokken)

if __name__ == "__main__":
    main()
