import { inEachLanguage } from '../../../i18n/translated.ts';
import { isUnwritten } from '../../unwritten.ts';
import type { Finding } from '../judging/diagnosis.ts';
import type { Examiner } from '../judging/runner.ts';
import type { Trial } from '../judging/trial.ts';
import type { CodeLanguage } from '../languages/language.ts';
import { breachTold, explainDemand } from '../words/demands.ts';
import { voiceOf } from '../words/voice.ts';
import type { Shortfall } from './breach.ts';

/** What the language knows of the cause comes before what was seen. */
export async function findingOfDemand(
  trial: Trial,
  failure: Shortfall,
  examiner: Examiner,
  code: CodeLanguage,
): Promise<Finding> {
  const { answer } = trial;
  const [trouble, breach] =
    failure.kind === 'trouble' ? [failure.trouble] : [undefined, failure.breach];
  const isNothing = breach && 'result' in breach && breach.result === null;
  const sign = trouble ?? { kind: isNothing ? 'nothing' : 'differs' };
  const diagnosis = answer.names ? undefined : await examiner.diagnose(answer, sign);
  const finding: Finding = {
    code: breach?.kind ?? (trouble?.kind === 'crash' ? 'crash' : 'endless-loop'),
    trial,
    place: breach?.kind === 'must-not-use' ? breach.place : null,
    cure: answer.names ? JSON.stringify(breach) : null,
    ...diagnosis,
  };
  if (isUnwritten(finding.cause)) return finding;
  const explanation = inEachLanguage((language) => {
    const voice = voiceOf(code, language);
    const told = diagnosis?.told[language] ?? (breach && breachTold(breach, answer, voice));
    if (!told) throw new Error('Trouble always gets a diagnosis.');
    return explainDemand(told, answer, voice);
  });
  return { ...finding, explanation };
}
