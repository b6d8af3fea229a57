# fails: deal, draw_names
# why: deal empties the deck before it raises, and draw_names only restarts when the last person is stuck, which makes the results unequally likely.
import random

def shuffled(cards):
	uit = []
	for kaart in cards:
		# ergens ertussen steken
		uit.insert(random.randint(0, len(uit)), kaart)
	return uit

def deal(deck, count):
	uit = []
	for i in range(count):
		if len(deck) == 0:
			raise ValueError("kaarten zijn op")
		uit.append(deck.pop(random.randrange(len(deck))))
	return uit

def lottery(count, highest):
	uit = []
	while len(uit) != count:
		bal = random.randrange(highest) + 1
		if bal not in uit:
			uit.append(bal)
	uit.sort()
	return uit

def draw_names(names):
	pot = list(names)
	uit = {}
	for n in names:
		mag = [p for p in pot if p != n]
		if mag == []:
			# laatste heeft zichzelf, opnieuw
			return draw_names(names)
		uit[n] = random.choice(mag)
		pot.remove(uit[n])
	return uit
