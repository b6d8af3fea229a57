import type { WorkTraits } from '../../grading/intake/traits.ts';
import { CSHARP_FILES } from '../../runtimes/csharp/files.ts';

const WORDS = `huis huizen house houses kopen koop buying prijs price budget makelaar makelaars vastgoed
  immo woning woningen training trainer fase fasen setup afsluiting overzicht`;

export const TRAITS: WorkTraits = {
  language: CSHARP_FILES,
  names: ['HuisPrijs', 'BudgetGenerator', 'BerekenGemiddelde'],
  words: WORDS.split(/\s+/),
};
