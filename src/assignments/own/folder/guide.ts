// How to write `assignment.yaml`. Each example can be pasted under the one before it.

import { translated } from '../../../i18n/translated.ts';

export const GUIDE = translated(
  () => [
    {
      rule: 'A part has a name, points and cases. Each case is a call. Put a space after every dash and colon, and keep the dashes of a list right under each other.',
      example: `title: Dice
credit: checks
parts:
  - name: roll
    points: 2
    cases:
      - roll(6)
      - (roll(6), roll(6))`,
    },
    {
      rule: 'A case of several lines goes below a |. Its last line gives the outcome.',
      example: `      - |
        rolls = [roll(6), roll(6)]
        max(rolls)`,
    },
    {
      rule: 'To say more about a case, start it with "code:" and put the other keys right under that word, without quotes. A hidden case counts for the mark, but is not handed out.',
      example: `      - code: roll(20)
        hidden: true`,
    },
    {
      rule: 'With "credit: checks" at the top, each right case earns its share of the part. A "weight" makes that share larger or smaller. With "credit: parts", a part earns all or nothing.',
      example: `      - code: roll(1)
        name: one side
        weight: 0.5`,
    },
    {
      rule: '"input" lists the lines that are typed. With "compare: output", what is printed counts in place of the value.',
      example: `  - name: play
    points: 1.5
    cases:
      - code: play()
        input: [2, yes]
        compare: output`,
    },
    {
      rule: 'A # after a space starts a comment, so code with one goes in quotes.',
      example: `      - "greet('player #1')"  # a comment`,
    },
  ],
  () => [
    {
      rule: 'Een onderdeel heeft een naam, punten en tests. Elke test is een aanroep. Zet een spatie na elk streepje en elke dubbele punt, en houd de streepjes van een lijst recht onder elkaar.',
      example: `title: Dobbelen
credit: checks
parts:
  - name: gooi
    points: 2
    cases:
      - gooi(6)
      - (gooi(6), gooi(6))`,
    },
    {
      rule: 'Een test van meerdere regels zet je onder een |. De laatste regel geeft de uitkomst.',
      example: `      - |
        worpen = [gooi(6), gooi(6)]
        max(worpen)`,
    },
    {
      rule: 'Wil je meer over een test zeggen, begin die dan met "code:" en zet de andere sleutels recht onder dat woord, zonder aanhalingstekens. Een verborgen test telt mee voor de punten, maar wordt niet uitgedeeld.',
      example: `      - code: gooi(20)
        hidden: true`,
    },
    {
      rule: 'Met "credit: checks" bovenaan levert elke goede test een deel van de punten op. Met "weight" weegt een test zwaarder of lichter. Met "credit: parts" telt een onderdeel helemaal of niet.',
      example: `      - code: gooi(1)
        name: één kant
        weight: 0.5`,
    },
    {
      rule: 'Achter "input" staan de regels die worden ingetypt. Met "compare: output" telt wat er geprint wordt, in plaats van de waarde.',
      example: `  - name: speel
    points: 1.5
    cases:
      - code: speel()
        input: [2, ja]
        compare: output`,
    },
    {
      rule: 'Met een # na een spatie begint commentaar. Code met zo’n # zet je dus tussen aanhalingstekens.',
      example: `      - "groet('speler #1')"  # commentaar`,
    },
  ],
);
