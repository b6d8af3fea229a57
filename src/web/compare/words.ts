import { translated } from '../../i18n/translated.ts';

const STARTER = `class MijnSpeler:
    def eerste_poging(self, a, b):
        self.a, self.b = a, b
        return self.kies()

    def nieuwe_poging(self, hint):
        if hint == 1:  # HIGH
            self.b = self.gok - 1
        else:
            self.a = self.gok + 1
        return self.kies()

    def kies(self):
        self.gok = self.a + (self.b - self.a) // 3
        return self.gok
`;

export const comparePageText = translated(
  () => ({
    views: { players: 'Players', best: 'Best strategy' },
    intro:
      'Blind ignores the hints, random draws from the numbers still possible, and halving names their middle. The same seed gives the same figures as Python.',
    games: 'Games',
    results: 'Results',
    turns: 'turns',
    sampled: 'played',
    exact: 'exact chance',
    own: 'Add your own player in Python',
    ownCode: 'Your player',
    starter: STARTER.replace('HIGH', 'The last guess was too high.'),
    letPlay: 'Let it play',
    thinker: 'How does the thinker choose?',
    thinkers: { picks: 'Like my class', easy: 'Likes easy numbers', adversary: 'To slow me down' },
    picks: 'The numbers that were picked: one a row, or number and count',
    noPicks: 'Paste the picks to see the best strategy against them.',
    share: 'Share of easy picks',
  }),
  () => ({
    views: { players: 'Spelers', best: 'Beste strategie' },
    intro:
      'Blind (SpelerDom) negeert de hints, random loot uit de getallen die nog kunnen en halving (SpelerSlim) noemt het midden daarvan. Met dezelfde seed krijg je dezelfde uitkomsten als in Python.',
    games: 'Aantal spellen',
    results: 'Uitkomsten',
    turns: 'beurten',
    sampled: 'gespeeld',
    exact: 'exacte kans',
    own: 'Voeg je eigen speler toe in Python',
    ownCode: 'Jouw speler',
    starter: STARTER.replace('HIGH', 'De vorige gok was te hoog.'),
    letPlay: 'Laat meespelen',
    thinker: 'Hoe kiest de denker?',
    thinkers: {
      picks: 'Zoals mijn klas',
      easy: 'Graag een makkelijk getal',
      adversary: 'Om mij op te houden',
    },
    picks: 'De gekozen getallen: één per regel, of getal en aantal',
    noPicks: 'Plak de gekozen getallen om de beste strategie ertegen te zien.',
    share: 'Kans op makkelijk',
  }),
);
