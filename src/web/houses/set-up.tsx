import type { JSX } from 'preact';
import { parseWhole } from '../../formats/numbers-in.ts';
import { encodeTraining } from '../../houses/code.ts';
import { DEFAULT_DIFFICULTY, GOALS } from '../../houses/settings.ts';
import { startTraining, type Training } from '../../houses/training.ts';
import { housesText } from '../../houses/words/houses.ts';
import { LIMITS } from '../../limits.ts';
import { Choices, Field } from '../parts/controls.tsx';
import { HandOutLink } from '../parts/hand-out-link.tsx';
import { words } from '../state/language.ts';
import { hrefOf } from '../state/route.ts';
import { choiceSetting, setting, useSeed, wholeSetting } from '../state/settings.ts';
import { shellText } from '../words.ts';
import { housesPageText } from './words.ts';

export function SetUp(): JSX.Element {
  const text = words(housesPageText);
  const difficulty = wholeSetting(
    'difficulty',
    words(housesText).difficulty,
    DEFAULT_DIFFICULTY,
    LIMITS.difficulty,
  );
  const bonus = choiceSetting('bonus', text.bonus, ['yes', 'no']);
  const overdraft = choiceSetting('overdraft', text.rule, ['no', 'yes']);
  const goal = choiceSetting('goal', text.goal, GOALS);
  const anySeed = useSeed();
  const seed = setting(anySeed.name, anySeed.label, anySeed.text, (...typed) =>
    parseWhole(...typed, LIMITS.trainingSeed),
  );
  const training =
    !seed.problem &&
    ![difficulty, bonus, overdraft, goal].some(({ problem }) => problem) &&
    startTraining({
      seed: seed.value,
      difficulty: difficulty.value,
      bonus: bonus.value === 'yes',
      overdraft: overdraft.value === 'yes',
      goal: goal.value,
    });

  return (
    <section class="card">
      <h2>{text.setUp}</h2>
      <div class="columns">
        <div class="stack">
          <div class="fields">
            <Field setting={difficulty} />
            <Field setting={seed} />
          </div>
          <Choices setting={bonus} labels={text.bonuses} />
          <Choices setting={overdraft} labels={text.rules} />
          <Choices setting={goal} labels={text.goals} />
        </div>
        {training && <HandOut training={training} />}
      </div>
    </section>
  );
}

function HandOut({ training }: { training: Training }): JSX.Element {
  const text = words(housesPageText);
  const code = encodeTraining(training);
  const href = hrefOf('houses', { code });
  return (
    <div class="stack">
      <p>
        {words(housesText).startBudget(training.budget)} {text.share}
      </p>
      <p class="code">{code}</p>
      <HandOutLink
        label={text.link}
        href={href}
        file={{
          kind: 'training',
          title: `${words(shellText).pages.houses.title} ${code}`,
          address: href,
        }}
      >
        <a class="button primary" href={href}>
          {text.start}
        </a>
      </HandOutLink>
    </div>
  );
}
