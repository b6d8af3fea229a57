import { translated } from '../../i18n/translated.ts';

const STARTER = `class MijnSpeler:
    def eerste_poging(self, a, b):
        self.a, self.b = a, b
        return self.kies()

    def nieuwe_poging(self, hint):
        if hint == 1:  # HIGH
            self.b = self.poging - 1
        else:
            self.a = self.poging + 1
        return self.kies()

    def kies(self):
        self.poging = self.a + (self.b - self.a) // 3
        return self.poging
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
    columns: {
      column: 'Column of picks',
      countColumn: 'Column of counts',
      automatic: 'Automatic',
      one: (name: string) => `Column ${name}`,
      all: 'All columns',
      none: 'None',
    },
    share: 'Share of easy picks',
  }),
  () => ({
    views: { players: 'Spelers', best: 'Beste strategie' },
    intro:
      'SpelerDom negeert de hints, SpelerRandom kiest willekeurig een van de getallen die nog kunnen en SpelerSlim noemt het middelste daarvan. Met dezelfde seed krijg je dezelfde uitkomsten als in Python.',
    games: 'Aantal spellen',
    results: 'Uitkomsten',
    turns: 'beurten',
    sampled: 'gespeeld',
    exact: 'exacte kans',
    own: 'Voeg je eigen speler toe in Python',
    ownCode: 'Jouw speler',
    starter: STARTER.replace('HIGH', 'De vorige poging was te hoog.'),
    letPlay: 'Laat meespelen',
    thinker: 'Hoe kiest de bedenker?',
    thinkers: {
      picks: 'Zoals mijn klas',
      easy: 'Vaak een makkelijk getal',
      adversary: 'Zo lastig mogelijk',
    },
    picks: 'De gekozen getallen: één per regel, of getal en aantal',
    noPicks: 'Plak de getallen die je klas koos. Je ziet dan hoe je ze het snelst raadt.',
    columns: {
      column: 'Kolom met getallen',
      countColumn: 'Kolom met aantallen',
      automatic: 'Automatisch',
      one: (name) => `Kolom ${name}`,
      all: 'Alle kolommen',
      none: 'Geen',
    },
    share: 'Kans op een makkelijk getal',
  }),
);
