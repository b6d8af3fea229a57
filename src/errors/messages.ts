import { formatNumber } from '../formats/numbers-out.ts';

const number = (value: number | bigint): string => formatNumber(value, 'en');

/** What an error calls a value: a flag, a field or an argument, or the row of a table. */
export type Name = string | { readonly row: number };

const named = ({ name }: { name: Name }): string =>
  typeof name === 'string' ? name : `Row ${name.row}`;

/** Where a player went wrong. Games and turns count from 1. */
export interface Moment {
  readonly player: string;
  readonly game: number;
  readonly turn: number;
}

const at = ({ player, game, turn }: Moment): string =>
  `Player ${player}, game ${number(game)}, turn ${number(turn)}`;

const FILE_TROUBLES = {
  missing: 'there is no such file or folder; check the name',
  denied: 'you have no permission here; choose another place',
  busy: 'another program has it open; close that first',
  folder: 'this is a folder, where a file is needed',
  'not-a-folder': 'this is a file, where a folder is needed',
  full: 'the disk is full',
  other: 'the system cannot use this path',
};
export type FileTrouble = keyof typeof FILE_TROUBLES;

/** Every error: its code, its values and its English. `text/errors.ts` has the Dutch. */
export const MESSAGES = {
  'not-a-number': (v: { name: Name; text: string }) =>
    `${named(v)}: ${v.text ? `"${v.text}" is not a number` : 'this is empty'}. Type a whole number, such as 100.`,
  'not-whole': (v: { name: Name; text: string }) =>
    `${named(v)}: ${v.text} is not a whole number. Leave out the decimals.`,
  'out-of-limits': (v: { name: Name; value: number | bigint; min: number; max: number }) =>
    `${named(v)}: ${number(v.value)} is too ${v.value < v.min ? 'small' : 'large'}. ` +
    `Choose a number from ${number(v.min)} to ${number(v.max)}.`,
  'low-above-high': (v: { low: number; high: number }) =>
    `The low bound (${number(v.low)}) is above the high bound (${number(v.high)}). ` +
    'Swap them, or change one.',
  'unknown-choice': (v: { name: string; text: string; choices: readonly string[] }) =>
    `${v.name}: "${v.text}" is unknown. Choose from ${v.choices.join(', ')}.`,

  'guess-not-whole': (v: Moment & { guess: string }) =>
    `${at(v)}: the guess ${v.guess} is not a whole number.`,
  'guess-out-of-range': (v: Moment & { guess: string; low: number; high: number }) =>
    `${at(v)}: the guess ${v.guess} is outside ${number(v.low)} to ${number(v.high)}.`,
  'player-threw': (v: Moment & { reason: string }) => `${at(v)}: it stopped with ${v.reason}`,

  'file-trouble': (v: { path: string; trouble: FileTrouble; systemCode: string }) =>
    `${v.path}: ${FILE_TROUBLES[v.trouble]} (${v.systemCode}).`,
  'file-exists': (v: { path: string }) =>
    `${v.path} already exists. Choose another folder, or add --force to replace it.`,

  'too-large': (v: { name: string; megabytes: number }) =>
    `${v.name} is too large: the limit is ${number(v.megabytes)} MB.`,
  'not-a-table': (v: { name: string }) =>
    `${v.name} cannot be read as a table. Save it as .xlsx or .csv, without a password.`,
  'unclosed-quote': (v: { row: number }) =>
    `Row ${v.row}: a quote opens and never closes, so the rows below run together. Remove or close it.`,

  'too-dear': (v: { price: number; budget: number }) =>
    `A house of ${v.price} euros is too dear for a budget of ${v.budget} euros.`,
  'training-finished': () => 'This training is finished: there is nothing left to decide.',
  'training-unfinished': () => 'This training is not finished, so it has no review yet.',
  'code-length': (v: { text: string; length: number; expected: number }) =>
    v.length === 0
      ? 'The training code is missing.'
      : `"${v.text}" is not a training code: it has ${v.length} symbols instead of ${v.expected}. Copy it again.`,
  'code-symbol': (v: { text: string; symbol: string }) =>
    `The code ${v.text} has a "${v.symbol}", which no code has. Copy it again.`,
  'code-damaged': (v: { text: string }) => `The code ${v.text} has a typing error. Copy it again.`,
  'code-version': (v: { text: string }) =>
    `The code ${v.text} comes from a newer Raadlab. Update Raadlab to open it.`,
  'no-codes': () =>
    'There are no training codes here. Give codes, or a table with a column of them.',

  'not-a-share': (v: { name: string; text: string }) =>
    `${v.name}: "${v.text}" is not a share from 0 to 1 with at most 8 decimals. Type 0.5, 50% or 1/2.`,
  'too-many-numbers': (v: { size: number; max: number }) =>
    `The range has ${number(v.size)} numbers, and the limit for this strategy is ${number(v.max)}. Make it smaller.`,
  'easy-outside': (v: { low: number; high: number }) =>
    `The range must hold all the easy numbers. Let it run from ${v.low} or less to ${v.high} or more.`,
  'no-picks': () => 'There are no picks. Give one number a row, or a number and its count.',
  'empty-cell': (v: { name: Name; column: number }) =>
    `${named(v)}: column ${v.column} is empty. Fill it in, or remove the row.`,
  'ambiguous-comma': (v: { row: number; text: string }) =>
    `Row ${v.row}: ${v.text} may be one number, or a number and its count. Add the header "number" or "number,count".`,
  'ambiguous-columns': (v: { row: number }) =>
    `Row ${v.row}: it is not clear which column has the picks. Head it "number", and a column of counts "count".`,
  'other-range': (v: { low: number; high: number }) =>
    `This strategy only finds secrets from ${number(v.low)} to ${number(v.high)}.`,
  'not-proved': (v: { low: number; high: number }) =>
    `The strategy found for ${number(v.low)} to ${number(v.high)} could not be proved best, so none is given.`,

  'no-python': (v: { reason: string }) => `Python could not be started (${v.reason}).`,

  'damaged-zip': (v: { name: string }) =>
    `${v.name} is damaged, locked with a password, or no ZIP archive. Download or export it again.`,
  'no-submissions': (v: { name: string }) =>
    `${v.name} holds no Python files. Give a .py file, or a folder or ZIP of them.`,
  'too-many-submissions': (v: { name: string; count: number; max: number }) =>
    `${v.name} holds ${number(v.count)} submissions, and the limit is ${number(v.max)}. Split it.`,
  'no-such-exercise': (v: { exercise: string }) =>
    `No file or folder is named after the exercise "${v.exercise}". Check its spelling.`,
  'ambiguous-files': (v: { files: readonly string[] }) =>
    `Several files could be this exercise: ${v.files.join(', ')}. Name the exercise (--exercise), or check one file by itself.`,
  'not-python': (v: { files: readonly string[] }) =>
    `There is no .py file, only ${v.files.join(', ')}. Save the code as a .py file.`,

  'player-silent': (v: Moment & { seconds: number }) =>
    `${at(v)}: no guess came within ${v.seconds} seconds.`,
  'player-not-loaded': (v: { file: string; reason: string }) =>
    `${v.file} cannot be loaded: ${v.reason}`,
  'no-player-export': (v: { file: string }) =>
    `${v.file} has no player. Give it an "export default class" with firstGuess and nextGuess, or with eerste_poging and nieuwe_poging.`,
  'no-player-class': (v: { file: string; wanted: string | null }) =>
    `${v.file} has no class ${v.wanted ? `${v.wanted} ` : ''}with the methods eerste_poging and nieuwe_poging.`,
  'not-seconds': (v: { name: string; text: string; max: number }) =>
    `${v.name}: "${v.text}" is not a time above 0 and up to ${v.max} seconds. Type 2 or 0.5.`,
  'cannot-start': (v: { command: string; systemCode: string }) =>
    `The command ${v.command} cannot be started (${v.systemCode}). Put the program and its arguments after --, without quotes, and check its name.`,

  unexpected: (v: { reason: string }) =>
    `Something unexpected went wrong (${v.reason}). Reload the page and try again.`,

  'port-taken': (v: { port: number; systemCode: string }) =>
    `Port ${v.port} cannot be used (${v.systemCode}). Choose another with --port.`,
} satisfies Record<string, (values: never) => string>;
