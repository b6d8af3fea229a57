# fails: none
# why: Plain loops that are all right, with an unguarded call of enter_marks at the bottom.
def mark(points, maximum):
    if points < 0 or points > maximum:
        raise ValueError("dat kan niet")
    cijfer = points / maximum * 9 + 1
    return cijfer

def average(marks, weights):
    if len(marks) == 0:
        return None
    boven = 0
    onder = 0
    for i in range(len(marks)):
        boven = boven + marks[i] * weights[i]
        onder = onder + weights[i]
    return boven / onder

def failing(report):
    onvoldoendes = []
    for vak in report:
        if report[vak] < 5.5:
            onvoldoendes.append(vak)
    onvoldoendes.sort(key=str.lower)
    return onvoldoendes

def enter_marks():
    aantal = 0
    som = 0
    invoer = input("Geef een cijfer (enter = stop): ")
    while invoer != "":
        try:
            c = float(invoer.replace(",", "."))  # komma mag ook
        except ValueError:
            c = -1
        if c >= 1 and c <= 10:
            aantal += 1
            som += c
        else:
            print("Not a mark")
        invoer = input("Volgende cijfer: ")
    if aantal == 0:
        print("No marks")
    else:
        print("Marks:", aantal)
        print("Average:", round(som / aantal, 1))

enter_marks()
