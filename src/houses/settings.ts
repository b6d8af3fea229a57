import { requireBoolean } from '../arguments.ts';
import { LIMITS, requireChoice, requireWhole } from '../limits.ts';
import { LOWEST_PRICE, type House } from './market.ts';

export const GOALS = ['houses', 'bedrooms'] as const;
export type Goal = (typeof GOALS)[number];

export interface TrainingSettings {
  readonly seed: number;
  readonly difficulty: number;
  readonly bonus: boolean;
  /** Whether the last purchase may take the budget below 0. */
  readonly overdraft: boolean;
  readonly goal: Goal;
}

export type SettingsInput = Partial<TrainingSettings> & Pick<TrainingSettings, 'seed'>;

export const DEFAULT_DIFFICULTY = 5;
export const DEFAULT_BONUS = true as boolean;
export const MOST_OFFERS = 20;

export function createSettings({
  seed,
  difficulty = DEFAULT_DIFFICULTY,
  bonus = DEFAULT_BONUS,
  overdraft = false,
  goal = 'houses',
}: SettingsInput): TrainingSettings {
  return {
    seed: requireWhole('seed', seed, LIMITS.trainingSeed),
    difficulty: requireWhole('difficulty', difficulty, LIMITS.difficulty),
    bonus: requireBoolean('bonus', bonus),
    overdraft: requireBoolean('overdraft', overdraft),
    goal: requireChoice('goal', goal, GOALS),
  };
}

export function startBudget({
  difficulty,
  bonus,
}: Pick<TrainingSettings, 'difficulty' | 'bonus'>): number {
  return 5000 + (bonus ? 2500 : 0) - 100 * difficulty;
}

type DebtRule = Pick<TrainingSettings, 'overdraft'>;

export function canPay({ overdraft }: DebtRule, budget: number, price: number): boolean {
  return overdraft ? budget > 0 : price <= budget;
}

export function isSpent(settings: DebtRule, budget: number): boolean {
  return !canPay(settings, budget, LOWEST_PRICE);
}

export function pointsFor({ goal }: TrainingSettings, house: House): number {
  return goal === 'houses' ? 1 : house.bedrooms;
}
