# fails: none
# why: Cards are picked fairly one by one, lottery rejects doubles, and the whole draw restarts when someone has their own name.
import random

def pak(stapel):
    # haalt 1 willekeurige kaart uit de stapel
    plek = int(random.random() * len(stapel))
    kaart = stapel[plek]
    del stapel[plek]
    return kaart

def shuffled(cards):
    over = cards[:]
    nieuw = []
    while over:
        nieuw.append(pak(over))
    return nieuw

def deal(deck, count):
    if count > len(deck):
        raise ValueError('te weinig kaarten')
    hand = []
    for x in range(count):
        hand = hand + [pak(deck)]
    return hand

def lottery(count, highest):
    getallen = set()
    while len(getallen) < count:
        getallen.add(random.randint(1, highest))
    return sorted(getallen)

def draw_names(names):
    gelukt = False
    while not gelukt:
        hoed = list(names)
        lootjes = {}
        gelukt = True
        for naam in names:
            lootjes[naam] = pak(hoed)
            if lootjes[naam] == naam:
                gelukt = False  # iedereen opnieuw, net als met sinterklaas
                break
    return lootjes

print(draw_names(['Ada', 'Bo', 'Cas']))
