// What `check --json` prints, and `raadlab/check` returns. Keys are added, never taken away.

import { describeProblem } from '../../errors/error.ts';
import type { Language } from '../../i18n/language.ts';
import type { Place } from '../../runtimes/source.ts';
import { glossesOf } from '../decisions/glosses.ts';
import type { LookAlike } from '../look-alikes.ts';
import { markOf, type Mark } from '../mark.ts';
import { kindOfRevision, type Change, type Graded, type Lapsed, type Results } from '../results.ts';
import type { CheckName } from '../scheme.ts';
import { findingsOf, type Comparison, type Gloss } from '../verdict.ts';
import { changesIn, unseenLapsed } from './changes.ts';
import { checksLostTo, noteText } from './feedback.ts';
import { missedByMost, unknownSentences } from './wording.ts';

interface Located {
  readonly code: string;
  readonly part: string | null;
  readonly file: string | null;
  readonly line: number | null;
  readonly message: string;
}

export type NoteReport = Located;

export interface FaultReport extends Located {
  readonly cause: string | null;
  readonly parts: readonly string[];
  readonly checks: readonly CheckName[];
  /** Whether students are only told that a hidden case fails. */
  readonly hidden: boolean;
  readonly title: string;
  readonly hint: string;
  readonly replay: readonly unknown[];
}

export interface SubmissionReport
  extends
    Pick<Graded, 'student' | 'id' | 'file' | 'files'>,
    Pick<Mark, 'status' | 'score' | 'computedScore' | 'maxScore' | 'deduction'> {
  /** As `student`, or the real name where a gradebook gave one. */
  readonly name: string;
  /** Whether the platform says that it came in late. */
  readonly late: boolean;
  /** Whether the work is from an earlier export, and the latest does not have this student. */
  readonly absent: boolean;
  /** The teacher's own. */
  readonly comment: string | null;
  /** Whether the verdict is on a file that the teacher chose, or on a copy that they mended. */
  readonly revised: 'chosen' | 'mended' | null;
  readonly judged: boolean;
  readonly reason: string | null;
  readonly parts: readonly {
    readonly name: string;
    readonly points: number;
    /** The teacher's own points if there are any, and else as `computed`. */
    readonly earned: number | null;
    readonly computed: number | null;
    /** `earned` is what a check is worth if it is right, whatever the credit. */
    readonly checks: readonly { name: string; points: number; earned: number | null }[];
  }[];
  readonly failedParts: readonly string[];
  readonly faults: readonly FaultReport[];
  readonly notes: readonly NoteReport[];
  /** For a teacher's own assignment: each case that was tried, and how. */
  readonly cases?: readonly Comparison[];
}

export interface ClassReport extends Pick<
  Results,
  'assignment' | 'credit' | 'runtime' | 'layout' | 'otherLayouts' | 'skipped' | 'superseded'
> {
  readonly changes: Record<Change['kind'], readonly string[]>;
  readonly lapsed: readonly Pick<Lapsed, 'student' | 'adjustment' | 'wasRevised'>[];
  readonly similar: readonly Pick<LookAlike, 'students' | 'share'>[];
  readonly submissions: readonly SubmissionReport[];
  readonly missedByMost: readonly { readonly fact: string; readonly students: readonly string[] }[];
  /** `meaning` is the one that would fit most of the students. */
  readonly unknownWording: readonly {
    readonly sentence: string;
    readonly meaning: string;
    readonly otherMeanings: readonly string[];
    readonly students: readonly string[];
  }[];
  /** What the teacher said that sentences mean. */
  readonly glosses: readonly Gloss[];
}

export function classReport(results: Results, language: Language): ClassReport {
  const { assignment, runtime, layout, otherLayouts, skipped, superseded } = results;
  // Programs know a student by the name in the export, whatever a gradebook calls them.
  const aliases = new Map(results.submissions.map(({ student, alias }) => [student, alias]));
  const exported = (student: string): string => aliases.get(student) ?? student;
  const namesOf = (some: readonly Graded[]): string[] => some.map((one) => exported(one.student));
  const similar = results.similar.map(({ students: [a, b], share }) => ({
    students: [exported(a), exported(b)] as const,
    share,
  }));
  const lapsed = unseenLapsed(results).map(({ student, adjustment, wasRevised }) => ({
    student: exported(student),
    adjustment,
    wasRevised,
  }));
  const { added, changed, absent } = changesIn(results);
  const submissions = results.submissions.map((one) => submissionReport(one, results, language));
  // The version also stands under the runtime's own name, where the first release had it.
  const version = { [runtime.name.toLowerCase()]: runtime.version };
  return {
    ...version,
    runtime,
    assignment,
    credit: results.credit,
    layout,
    otherLayouts,
    submissions,
    skipped,
    superseded,
    similar,
    lapsed,
    changes: { added: namesOf(added), changed: namesOf(changed), absent: namesOf(absent) },
    missedByMost: missedByMost(results, language).map(({ fact, students }) => ({
      fact,
      students: namesOf(students),
    })),
    unknownWording: unknownSentences(results).map(
      ({ sentence, meanings: [meaning = '', ...otherMeanings], students }) => ({
        sentence,
        meaning,
        otherMeanings,
        students: namesOf(students),
      }),
    ),
    glosses: glossesOf(results),
  };
}

function submissionReport(graded: Graded, results: Results, language: Language): SubmissionReport {
  const { student, id, file, files, program, verdict, adjustment, revision } = graded;
  const { status, score, computedScore, maxScore, deduction, parts } = markOf(graded, results);
  const { faults, notes, comparisons } = findingsOf(verdict);
  const problems = verdict.kind === 'not-judged' ? [verdict.problem] : [];
  const located = (place: Place | null): Pick<Located, 'file' | 'line'> => ({
    file: (place && program[place.file]?.path) ?? null,
    line: place?.line ?? null,
  });
  return {
    student: graded.alias ?? student,
    name: student,
    id,
    file,
    files,
    late: graded.isLate ?? false,
    absent: graded.change?.kind === 'absent',
    status,
    judged: problems.length === 0,
    reason: problems[0]?.code ?? null,
    score,
    computedScore,
    maxScore,
    deduction,
    comment: adjustment?.comment.trim() ? adjustment.comment : null,
    revised: revision && kindOfRevision(revision),
    parts: parts.map(({ name, points, earned, computed, checks }) => ({
      name,
      points,
      earned,
      computed,
      checks: checks.map((one) => ({
        name: one.name,
        points: one.points,
        earned: one.isRight === null ? null : Number(one.isRight) * one.points,
      })),
    })),
    failedParts: parts.filter(({ isFailed }) => isFailed).map(({ name }) => name),
    faults: faults.map((fault) => {
      const { code, cause, parts: costs, place, replay, explanation } = fault;
      const { title, message, hint } = explanation[language];
      return {
        code,
        cause,
        part: costs[0] ?? null,
        parts: costs,
        checks: checksLostTo(fault, results).map(({ part, name }) => ({ part, check: name })),
        hidden: fault.isHidden ?? false,
        ...located(place),
        title,
        message,
        hint,
        replay,
      };
    }),
    notes: [
      ...problems.map((problem) => ({
        code: problem.code,
        part: null,
        ...located(null),
        message: describeProblem(problem, language),
      })),
      ...notes.map((note) => ({
        code: note.code,
        part: note.part,
        ...located(note.place),
        message: noteText(note, program, results.parts, language),
      })),
    ],
    ...(comparisons && { cases: comparisons }),
  };
}
