import type { WorkTraits } from '../../grading/intake/traits.ts';
import { PYTHON_FILES } from '../../runtimes/python/files.ts';

const WORDS = `hoger lager hogerlager higher lower higherlower hl spel spelletje raadspel game
  speler spelers player players raad raden getal guess guessing number gemiddelde average simulatie`;

export const TRAITS: WorkTraits = {
  language: PYTHON_FILES,
  names: ['HogerLager', 'SpelerDom', 'SpelerRandom', 'SpelerSlim', 'gemiddeld_aantal_beurten'],
  hallmarks: ['eerste_poging', 'nieuwe_poging'],
  words: WORDS.split(/\s+/),
};
