// `raadlab/houses`: the house-buying training.

export type { Exact } from '../formats/exact.ts';
export { parseTable, readSheets, readTable, type Row, type Table } from '../formats/table.ts';
export { shouldBuy } from '../houses/best-play.ts';
export { decodeTraining, encodeTraining } from '../houses/code.ts';
export {
  debrief,
  type Debrief,
  type Group,
  type Pitfall,
  type RepeatedName,
  type Trainee,
  type Unreadable,
} from '../houses/debrief.ts';
export { entriesOf, type ColumnChoice, type Entry } from '../houses/entries.ts';
export type { House } from '../houses/market.ts';
export { reportTraining, type TrainingReport } from '../houses/report.ts';
export { reviewTraining, type Review, type ReviewedOffer } from '../houses/review.ts';
export type { Goal, SettingsInput, TrainingSettings } from '../houses/settings.ts';
export { averagePrice, decide, nextOffer, startTraining } from '../houses/training.ts';
export type { NextOffer, Offer, Training } from '../houses/training.ts';
export { explainMistakes } from '../houses/words/review.ts';
