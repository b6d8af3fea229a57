import type { Problem } from '../../errors/error.ts';
import { holdsWork, type Module } from './class-file.ts';
import type { Chooser } from './exercise.ts';
import { candidatesFrom, lackingIn, programOf, wholeProgramsFrom } from './programs.ts';
import type { Submission } from './roster.ts';
import type { Student } from './students.ts';
import type { WorkTraits } from './traits.ts';

export type Work = Omit<Submission, 'student' | 'id' | 'isLate' | 'bytes'>;

const NOTHING: Work = { file: null, files: [], program: [], problem: null };

/** What a student handed in for this assignment: a program, nothing, or a reason not to judge. */
export function workOf({ claims }: Student, choose: Chooser, traits: WorkTraits): Work {
  const { language, names } = traits;
  const sources = claims
    .filter(({ file }) => file.kind === 'source')
    .map((claim) => ({ ...claim, name: language.nameOf(claim.name) }));
  const { starts, usable, filedElsewhere = [] } = choose(sources);
  // Anything may be imported, but another exercise supplies no names.
  const modules = sources.map((one) =>
    usable.includes(one) ? one : { ...one, file: { ...one.file, defines: [] } },
  );
  const candidates = (names.length > 0 ? candidatesFrom : wholeProgramsFrom)(
    starts,
    modules,
    traits,
  );
  const [program = [], rival] = candidates;

  // A file that cannot be read matters if it is imported, or may hold what is lacking.
  const isComplete = lackingIn(program, names).length === 0;
  const unread = [...program, ...(isComplete ? [] : usable)].find(({ file }) => file.problem);
  if (unread?.file.problem) {
    const file = (program[0] ?? unread).file.path;
    return { ...notJudged([...program, unread], unread.file.problem), file };
  }
  // Code that holds nothing of the assignment earns a 0 only if the work can be nowhere else.
  const chosen = candidates.flat();
  const isWork = ({ file }: Module): boolean => holdsWork(file, traits);
  if (!chosen.some(isWork)) {
    const passedOver = sources.filter((one) => isWork(one) && !filedElsewhere.includes(one));
    if (passedOver.length > 0) {
      return notJudged(passedOver, {
        code: 'other-exercise',
        values: { files: pathsOf(passedOver) },
      });
    }
    // A project's description shows that there was code, but cannot hold it.
    const describes = (path: string): boolean =>
      chosen.length > 0 && (language.projects?.description.test(path) ?? false);
    const documents = claims.filter(({ file }) => file.kind === 'other' && !describes(file.path));
    // Only a platform's own files, such as a receipt, have been read.
    if (documents.some(({ file }) => chosen.length === 0 || file.text === undefined)) {
      const values = {
        files: pathsOf(documents),
        extension: language.usualExtension,
        ...(program[0] && { beside: program[0].file.path }),
      };
      return notJudged([...chosen, ...documents], { code: 'not-python', values });
    }
  }
  if (rival) {
    const isInAll = (one: Module): boolean => candidates.every((other) => other.includes(one));
    const differing = pathsOf(chosen.filter((one) => !isInAll(one)));
    return {
      ...notJudged(chosen, { code: 'ambiguous-files', values: { files: differing } }),
      candidates: candidates.map((one) => programOf(one, language)),
    };
  }
  if (!program[0]) return NOTHING;
  const files = pathsOf(program);
  return { ...NOTHING, file: program[0].file.path, files, program: programOf(program, language) };
}

function notJudged(modules: readonly Module[], problem: Problem): Work {
  return { ...NOTHING, files: pathsOf(modules), problem };
}

function pathsOf(modules: readonly Module[]): string[] {
  return [...new Set(modules.map(({ file }) => file.path))];
}
