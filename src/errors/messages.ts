import type { Language } from '../i18n/language.ts';
import { translated } from '../i18n/translated.ts';
import { classes } from './topics/classes.ts';
import { codes } from './topics/codes.ts';
import { marks } from './topics/marks.ts';
import { own } from './topics/own.ts';
import { players } from './topics/players.ts';
import { runtimes } from './topics/runtimes.ts';
import { strategies } from './topics/strategies.ts';
import { system } from './topics/system.ts';
import { tables } from './topics/tables.ts';
import { training } from './topics/training.ts';
import { values } from './topics/values.ts';

const messagesIn = (language: Language) => ({
  ...classes[language],
  ...codes[language],
  ...marks[language],
  ...own[language],
  ...players[language],
  ...runtimes[language],
  ...strategies[language],
  ...system[language],
  ...tables[language],
  ...training[language],
  ...values[language],
});

/** Every error: its code, its values and its sentence. */
export const MESSAGES = translated(
  () => messagesIn('en'),
  () => messagesIn('nl'),
);
