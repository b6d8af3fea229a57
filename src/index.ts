// The library. Whatever is exported here is a promise: see docs/library.md.

export {
  describeProblem,
  RaadlabError,
  type ErrorCode,
  type ErrorValues,
  type Problem,
} from './errors/error.ts';
export { LANGUAGES, type Language } from './i18n/language.ts';
export { LIMITS, type Limit } from './limits.ts';
export { Random, type RandomSource, type Seed } from './random/random.ts';
export { finish, type Work } from './work.ts';

export * from './library/exam.ts';
export * from './library/guess.ts';
export * from './library/houses.ts';
