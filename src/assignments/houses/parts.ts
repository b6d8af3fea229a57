import type { Part } from '../../grading/scheme.ts';

/** The exam gives 4 + 8 + 4 + 2 points; the split is ours. */
export const PARTS = [
  { name: 'setup', label: 'Setup', points: 2 },
  { name: 'budget', label: 'BudgetGenerator', points: 2 },
  { name: 'price', label: 'HuisPrijs', points: 3 },
  { name: 'training', label: 'Training', points: 5 },
  { name: 'overview', label: 'Overzicht', points: 2 },
  { name: 'average', label: 'BerekenGemiddelde', points: 2 },
  { name: 'structure', label: 'Main', points: 2 },
] as const satisfies readonly Part[];

export type PartName = (typeof PARTS)[number]['name'];

/** The methods that the exam names, by their part. */
export const METHODS = {
  price: 'HuisPrijs',
  budget: 'BudgetGenerator',
  average: 'BerekenGemiddelde',
} as const;

export type MethodPart = keyof typeof METHODS;

export const SIGNATURES: Record<MethodPart, string> = {
  price: 'int HuisPrijs()',
  budget: 'double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)',
  average: 'double BerekenGemiddelde(bool[] gekocht, int[] prijzen)',
};
