// How to write `assignment.yaml`. Each example can be pasted under the one before it.

import { translated } from '../../../i18n/translated.ts';
import type { Snippets } from '../languages/language.ts';

const NEXT_LINE = '\n        ';

export const GUIDE = translated(
  () =>
    ({ named, highestOfTwo, length, sorters, product }: Snippets) => [
      {
        rule: 'A part has a name, points and cases. Each case is a call. Put a space after every dash and colon, and keep the dashes of a list right under each other.',
        example: `title: Dice
credit: checks
parts:
  - name: roll
    points: 2
    cases:
      - ${named('roll')}(6)
      - (${named('roll')}(6), ${named('roll')}(6))`,
      },
      {
        rule: 'A case of several lines goes below a |. Its last line gives the outcome.',
        example: `      - |
        ${highestOfTwo('rolls', `${named('roll')}(6)`).join(NEXT_LINE)}`,
      },
      {
        rule: 'To say more about a case, start it with "code:" and put the other keys right under that word, without quotes. A hidden case counts for the mark, but is not handed out.',
        example: `      - code: ${named('roll')}(20)
        hidden: true`,
      },
      {
        rule: 'With "credit: checks" at the top, each right case earns its share of the part. A "weight" makes that share larger or smaller. With "credit: parts", a part earns all or nothing.',
        example: `      - code: ${named('roll')}(1)
        name: one side
        weight: 0.5`,
      },
      {
        rule: '"input" lists the lines that are typed. With "compare: output", what is printed counts in place of the value.',
        example: `  - name: play
    points: 1.5
    cases:
      - code: ${named('play')}()
        input: [2, yes]
        compare: output`,
      },
      {
        rule: 'A # after a space starts a comment, so code with one goes in quotes.',
        example: `      - '${named('greet')}("player #1")'  # a comment`,
      },
      {
        rule: 'Where the task leaves the chances open, "holds" says what must be true of each result.',
        example: `      - code: ${named('password')}(8)
        holds: ${length} == 8`,
      },
      {
        rule: '"without" rules names out, and "with" asks for them. Each is a case of its own.',
        example: `      - without: [${sorters}]`,
      },
      {
        rule: 'A case without "code" runs the whole program. Students must show the numbers that your model shows, in any wording.',
        example: `  - name: game
    points: 3
    cases:
      - input: [5, 3, 1]`,
      },
      {
        rule: 'Once "input" is used up, "reply" gives each further answer. It can use "numbers" and "screen": what was shown since the last answer.',
        example: `      - input: [3]
        reply: ${product}`,
      },
      {
        rule: '"decimals" rounds the numbers before they are compared. With "order: any", those between two answers may come in any order. Both can also stand at the top, for all cases.',
        example: `      - input: [4]
        decimals: 2
        order: any`,
      },
      {
        rule: 'Under "words", each meaning lists the phrases that say it. Where your model uses one, students must use one with the same meaning. Phrases under "ignore" mean nothing.',
        example: `words:
  higher: [higher, too low]
  lower: [lower, too high]
ignore: [higher or lower]`,
      },
    ],
  () =>
    ({ named, highestOfTwo, length, sorters, product }) => [
      {
        rule: 'Een onderdeel heeft een naam, punten en tests. Elke test is een aanroep. Zet een spatie na elk streepje en elke dubbele punt, en houd de streepjes van een lijst recht onder elkaar.',
        example: `title: Dobbelen
credit: checks
parts:
  - name: gooi
    points: 2
    cases:
      - ${named('gooi')}(6)
      - (${named('gooi')}(6), ${named('gooi')}(6))`,
      },
      {
        rule: 'Een test van meerdere regels zet je onder een |. De laatste regel geeft de uitkomst.',
        example: `      - |
        ${highestOfTwo('worpen', `${named('gooi')}(6)`).join(NEXT_LINE)}`,
      },
      {
        rule: 'Wil je meer over een test zeggen, begin die dan met "code:" en zet de andere sleutels recht onder dat woord, zonder aanhalingstekens. Een verborgen test telt mee voor de punten, maar wordt niet uitgedeeld.',
        example: `      - code: ${named('gooi')}(20)
        hidden: true`,
      },
      {
        rule: 'Met "credit: checks" bovenaan levert elke goede test een deel van de punten op. Met "weight" weegt een test zwaarder of lichter. Met "credit: parts" telt een onderdeel helemaal of niet.',
        example: `      - code: ${named('gooi')}(1)
        name: één kant
        weight: 0.5`,
      },
      {
        rule: 'Achter "input" staan de regels die worden ingetypt. Met "compare: output" telt wat er geprint wordt, in plaats van de waarde.',
        example: `  - name: speel
    points: 1.5
    cases:
      - code: ${named('speel')}()
        input: [2, ja]
        compare: output`,
      },
      {
        rule: 'Met een # na een spatie begint commentaar. Code met zo’n # zet je dus tussen aanhalingstekens.',
        example: `      - '${named('groet')}("speler #1")'  # commentaar`,
      },
      {
        rule: 'Laat de opdracht de kansen vrij, zet dan achter "holds" wat er voor elke uitkomst moet gelden.',
        example: `      - code: ${named('wachtwoord')}(8)
        holds: ${length} == 8`,
      },
      {
        rule: 'Met "without" verbied je namen, en met "with" vraag je erom. Elk is een test op zich.',
        example: `      - without: [${sorters}]`,
      },
      {
        rule: 'Een test zonder "code" voert het hele programma uit. Leerlingen moeten dezelfde getallen tonen als je modeloplossing, in hun eigen woorden.',
        example: `  - name: spel
    points: 3
    cases:
      - input: [5, 3, 1]`,
      },
      {
        rule: 'Als "input" op is, geeft "reply" elk volgend antwoord. Daarin kun je "numbers" en "screen" gebruiken: wat er sinds het vorige antwoord is getoond.',
        example: `      - input: [3]
        reply: ${product}`,
      },
      {
        rule: '"decimals" rondt de getallen af voordat ze worden vergeleken. Met "order: any" mogen de getallen tussen twee antwoorden in elke volgorde staan. Beide kunnen ook bovenaan, voor alle tests.',
        example: `      - input: [4]
        decimals: 2
        order: any`,
      },
      {
        rule: 'Onder "words" zet je bij elke betekenis de manieren om die te zeggen. Waar je modeloplossing er een gebruikt, moeten leerlingen iets zeggen wat hetzelfde betekent. Wat onder "ignore" staat, betekent niets.',
        example: `words:
  hoger: [hoger, te laag]
  lager: [lager, te hoog]
ignore: [hoger of lager]`,
      },
    ],
);
