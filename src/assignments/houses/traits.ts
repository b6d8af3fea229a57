import type { WorkTraits } from '../../grading/intake/traits.ts';
import { CSHARP_FILES } from '../../runtimes/csharp/files.ts';
import { METHODS } from './parts.ts';

const WORDS = `huis huizen house houses kopen koop buying prijs price budget makelaar makelaars vastgoed
  immo woning woningen training trainer fase fasen setup afsluiting overzicht`;

export const TRAITS: WorkTraits = {
  language: CSHARP_FILES,
  names: Object.values(METHODS),
  hallmarks: ['budget', 'terras', 'terrace', 'slaapkamer', 'bedroom', 'startbonus'],
  words: WORDS.split(/\s+/),
};
