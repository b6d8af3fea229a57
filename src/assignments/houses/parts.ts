import { sumOf, type Part } from '../../grading/scheme.ts';

/** The points of each check. The exam gives 4 + 8 + 4 + 2; the split is ours. */
const CHECKS = {
  setup: { asks: 1, starts: 1 },
  budget: { formula: 1, defaults: 0.5, header: 0.5 },
  price: { bedrooms: 0.5, terrace: 0.5, amount: 1, shows: 0.5, header: 0.5 },
  training: { shows: 0.5, offers: 1, pays: 1.5, 'stops-budget': 1, 'stops-twenty': 1 },
  overview: { lists: 1, 'tells-apart': 0.5, mean: 0.5 },
  average: { mean: 1.5, header: 0.5 },
  structure: { phases: 1, 'only-calls': 1 },
};

export type PartName = keyof typeof CHECKS;
export type CheckId = { [P in PartName]: `${P}.${keyof (typeof CHECKS)[P] & string}` }[PartName];

/** The methods that the exam names, by their part. */
export const METHODS = {
  price: 'HuisPrijs',
  budget: 'BudgetGenerator',
  average: 'BerekenGemiddelde',
} as const;

export type MethodPart = keyof typeof METHODS;
export const METHOD_PARTS = Object.keys(METHODS) as MethodPart[];

export const SIGNATURES: Record<MethodPart, string> = {
  price: 'int HuisPrijs()',
  budget: 'double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)',
  average: 'double BerekenGemiddelde(bool[] gekocht, int[] prijzen)',
};

const PHASES = { setup: 'Setup', training: 'Training', overview: 'Overzicht', structure: 'Main' };
export const LABELS: Record<PartName, string> = { ...METHODS, ...PHASES };

export const PARTS: readonly Part[] = Object.entries(CHECKS).map(([part, checks]) => ({
  name: part,
  label: LABELS[part as PartName],
  points: sumOf(Object.values(checks)),
  checks: Object.entries(checks).map(([name, weight]) => ({
    name,
    label: `${part}.${name}`,
    weight,
  })),
}));

/** The checks of these parts, or of all. */
export function checksIn(...parts: PartName[]): CheckId[] {
  return (parts.length > 0 ? parts : (Object.keys(CHECKS) as PartName[])).flatMap((part) =>
    Object.keys(CHECKS[part]).map((check) => `${part}.${check}` as CheckId),
  );
}
