# fails: shuffled, draw_names
# why: shuffled only swaps with an earlier place so no card ever stays where it was, and draw_names is left out.
import random

def shuffled(cards):
    L = list(cards)
    for k in range(len(L)-1, 0, -1):
        m = random.randrange(k)
        L[k], L[m] = L[m], L[k]
    return L

def deal(deck, count):
    if count <= len(deck):
        H = []
        for k in range(count):
            H.append(random.choice(deck))
            deck.remove(H[-1])
        return H
    raise ValueError("only " + str(len(deck)) + " cards left")

def lottery(count, highest):
    L = [k+1 for k in range(highest)]
    while len(L) > count:   # throw numbers away until enough are left
        L.remove(random.choice(L))
    return L

# TODO draw_names, ran out of time sorry

testdeck = [1, 2, 3, 4, 5, 6, 7, 8]
print(deal(testdeck, 3), testdeck)
