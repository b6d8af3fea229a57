// The answer key: all that judging needs to know of the model. A handout holds the same.

import { countsIn, type Law } from './comparing/exact.ts';
import { profileOf, type Profile } from './comparing/profile.ts';
import { aspectsIn, Tally, type Count } from './comparing/tally.ts';
import type { Counted, PartWith } from './folder/definition.ts';
import type { RunnableCase, Runner } from './judging/runner.ts';
import type { CodeLanguage } from './languages/language.ts';

export interface Answer extends RunnableCase, Counted {
  /** Null where the model's outcomes can only be sampled. */
  readonly law: Law | null;
  readonly mostRuns: number;
  /** Of a dialogue without a law: some runs of the model, to find the work's reading by. */
  readonly specimens?: readonly Count[];
  /** With `holds`: whether the model gives more than one result. */
  readonly varies?: boolean;
  /** The model's sample at the end of a stage. To make it, this may open the model in `runner`. */
  profileAt(stage: number, runner: Runner): Promise<Profile>;
}

export interface Key<Kind extends Answer = Answer> {
  readonly language: CodeLanguage;
  readonly parts: readonly PartWith<Kind>[];
  /** How many cases the teacher has kept out of it. */
  readonly hidden: number;
}

export function casesIn<Kind>({ parts }: { readonly parts: readonly PartWith<Kind>[] }): Kind[] {
  return parts.flatMap(({ cases }) => cases);
}

const profiles = new WeakMap<Law, Profile>();

/** Made once, and only when it is needed: most never are. */
export function exactProfileOf(law: Law): Profile {
  const known = profiles.get(law);
  if (known) return known;
  const counts = countsIn(law);
  const profile = profileOf(new Tally(aspectsIn(counts)).add(counts), true);
  profiles.set(law, profile);
  return profile;
}

/** An exact law has one profile for all stages. */
export function profileOfLaw(law: Law): () => Promise<Profile> {
  return () => Promise.resolve(exactProfileOf(law));
}
