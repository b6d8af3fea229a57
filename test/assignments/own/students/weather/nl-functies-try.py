# fails: none
def lees():
    with open("temperatures.txt") as f:
        return list(map(float, f.read().split()))

def vraag():
    while True:
        try:
            n = int(input("Aantal dagen (1 tot en met 30): "))
            if 1 <= n <= 30:
                return n
            print("Dat kan niet!")
        except ValueError:
            print("Typ een getal aub")

def main():
    print("Ik vertel je of de laatste dag warmer of kouder was dan normaal.")
    lijst = lees()[:vraag()]
    gem = sum(lijst) / len(lijst)
    print("De temperatuur lag tussen %.1f en %.1f graden, met een gemiddelde van %.2f." % (min(lijst), max(lijst), gem))
    verschil = lijst[-1] - gem
    if abs(verschil) < 0.000001:
        print("De laatste dag was niet warmer en niet kouder, maar gelijk.")
    elif verschil > 0:
        print("De laatste dag was %.2f graden warmer." % verschil)
    else:
        print("De laatste dag was %.2f graden kouder." % -verschil)

if __name__ == "__main__":
    main()
