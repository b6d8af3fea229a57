# fails: average
# why: average divides by the number of marks instead of the sum of the weights, which does no harm in enter_marks where all weights are 1.
# opdracht rapport

def mark(points, maximum):
    if 0 <= points and points <= maximum:
        deel = points / maximum
        return 1 + deel * 9
    raise ValueError("ongeldig aantal punten")

def average(marks, weights):
    n = len(marks)
    if n == 0:
        return None
    totaal = 0.0
    for k in range(n):
        totaal += weights[k] * marks[k]
    return totaal / n   # delen door het aantal

def failing(report):
    vakken = list(filter(lambda v: report[v] < 5.5, report))
    vakken.sort()
    return vakken

def enter_marks():
    cijfers = []
    wegingen = []
    klaar = False
    while not klaar:
        tekst = input("Cijfer? ").replace(",", ".")
        if tekst == "":
            klaar = True
        else:
            try:
                if 1 <= float(tekst) <= 10:
                    cijfers.append(float(tekst))
                    wegingen.append(1)
                else:
                    print("Not a mark")
            except:
                print("Not a mark")
    gem = average(cijfers, wegingen)
    if gem == None:
        print("No marks")
    else:
        print("Marks:", len(cijfers))
        print("Average:", format(gem, ".1f"))
