import { stringify } from 'yaml';
import type { NamedText } from '../../../formats/html.ts';
import { LANGUAGES, type Language } from '../../../i18n/language.ts';
import { OUTPUT_CHECK, OUTPUT_CHECK_FILE, TRIAL_MODULE, trialModule } from './python.ts';
import { dodonaContexts, TOPICS } from './suite.ts';
import { dodonaText } from './words.ts';

export { dodonaText };

/** TESTed reads YAML 1.1. Without aliases and folds, a teacher can edit one test by itself. */
const YAML_STYLE = { version: '1.1', aliasDuplicateObjects: false, lineWidth: 0 } as const;

/** The files of the exercise. `language` is that of the tests; the descriptions come in both. */
export function dodonaExercise(solution: string, language: Language): NamedText[] {
  const config = {
    type: 'exercise',
    access: 'private',
    description: { names: { nl: dodonaText.nl.name, en: dodonaText.en.name } },
    programming_language: 'python',
    evaluation: { handler: 'tested', test_suite: 'suite.yaml' },
  };
  const text = dodonaText[language];
  const contexts = dodonaContexts(text);
  const tabs = TOPICS.map((topic) => ({
    tab: text.tabs[topic],
    contexts: contexts[topic].map((testcases) => ({ testcases })),
  }));
  return [
    { name: 'config.json', content: `${JSON.stringify(config, null, 2)}\n` },
    ...LANGUAGES.map((each) => ({
      name: `description/description.${each}.md`,
      content: dodonaText[each].description,
    })),
    { name: 'solution/solution.py', content: solution },
    { name: 'evaluation/suite.yaml', content: stringify(tabs, YAML_STYLE) },
    { name: `evaluation/${OUTPUT_CHECK_FILE}`, content: OUTPUT_CHECK },
    // TESTed copies `workdir` to where the tests run, so they can import from it.
    { name: `workdir/${TRIAL_MODULE}.py`, content: trialModule(text.endless) },
  ];
}
