import { useState } from 'preact/hooks';
import { assignmentFor } from '../../../assignments/index.ts';
import { describeProblem, problemOf } from '../../../errors/error.ts';
import type { Assignment } from '../../../grading/assignment.ts';
import { takeIn } from '../../../grading/grade-class.ts';
import { fileHandIn } from '../../../grading/intake/hand-in.ts';
import { isWaiting } from '../../../grading/results.ts';
import { filesAmong, type Dropped } from '../../parts/dropped.ts';
import { language, words } from '../../state/language.ts';
import { shelfOf, type Shelf } from '../../state/shelf.ts';
import { recall, useStored } from '../../state/storage.ts';
import { shellText } from '../../words.ts';
import { requireRunsInBrowser } from '../../workers/runtimes.ts';
import { studentText } from './words.ts';

export interface Solution {
  readonly source: string;
  readonly type: (source: string) => void;
  /** Puts other code in its place, in a way that can be taken back. */
  readonly shelf: Shelf;
  /** Gives the code of a dropped file, which has replaced the source; or else nothing, and a refusal. */
  readonly open: (dropped: readonly Dropped[]) => Promise<string | undefined>;
  /** A new object each time, also where it says the same. */
  readonly refusal: { readonly refusal: string } | undefined;
}

/** The student's code, which starts as the starter and is kept in the browser. */
export function useSolution(assignment: Assignment, keptAs: string): Solution {
  const { starter } = words(assignment.task);
  const [source, store] = useStored(keptAs, starter);
  const [refusal, setRefusal] = useState<Solution['refusal']>();

  const type = (typed: string): void => {
    store(typed);
    setRefusal(undefined);
  };
  const shelf = shelfOf(keptAs, {
    read() {
      const code = recall(keptAs) ?? '';
      return code.trim() && code !== starter ? code : undefined;
    },
    write: type,
  });
  return {
    source,
    type,
    shelf,
    async open(dropped) {
      const read = await codeIn(dropped, assignment);
      if ('refusal' in read) setRefusal(read);
      else shelf.replace(read.code);
      return 'code' in read ? read.code : undefined;
    },
    refusal,
  };
}

async function codeIn(
  dropped: readonly Dropped[],
  assignment: Assignment,
): Promise<{ code: string } | { refusal: string }> {
  const text = words(studentText);
  const files = filesAmong(dropped);
  if (!files) return { refusal: words(shellText).notAFolder };
  const [file, second] = files;
  if (!file || second) return { refusal: text.oneFile };
  try {
    const handIns = [fileHandIn(file.name, file)];
    requireRunsInBrowser(await assignmentFor(handIns), file.name);
    const { submissions } = await takeIn(handIns, { assignment });
    const [own, other] = submissions;
    const [main, module] = own?.program ?? [];
    if (other ?? module) return { refusal: text.oneFile };
    if (own?.verdict.kind === 'not-judged' && !isWaiting(own))
      return { refusal: describeProblem(own.verdict.problem, language.value) };
    return main ? { code: main.text } : { refusal: text.emptyFile(file.name) };
  } catch (error) {
    return { refusal: describeProblem(problemOf(error), language.value) };
  }
}
