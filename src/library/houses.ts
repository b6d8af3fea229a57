// `raadlab/houses`: the house-buying training.

export * from './debrief.ts';
export type { Exact } from '../formats/exact.ts';
export { shouldBuy } from '../houses/best-play.ts';
export { decodeTraining, encodeTraining } from '../houses/code.ts';
export type { Group, Pitfall, Trainee } from '../houses/debrief.ts';
export type { House } from '../houses/market.ts';
export { reportTraining, type TrainingReport } from '../houses/report.ts';
export { reviewTraining, type Review, type ReviewedOffer } from '../houses/review.ts';
export type { Goal, SettingsInput, TrainingSettings } from '../houses/settings.ts';
export { averagePrice, decide, nextOffer, startTraining } from '../houses/training.ts';
export type { NextOffer, Offer, Training } from '../houses/training.ts';
export { explainMistakes } from '../houses/words/review.ts';
