import type { JSX } from 'preact';
import { words } from '../state/language.ts';
import { hrefOf, wayBackTo, wayBackToView } from '../state/route.ts';
import { shellText } from '../words.ts';
import { homeText } from './words.ts';

const PICTURE = {
  en: new URL('../../../docs/images/class.png', import.meta.url).href,
  nl: new URL('./class-nl.png', import.meta.url).href,
};

const sample = (): string => hrefOf('check', { view: 'class', sample: 'yes' });

/** For each kind of visitor an icon, and the addresses that go with the links in `homeText`. */
const DOORS = [
  {
    role: 'student',
    icon: 'M7 20V4M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4',
    hrefs: () => [
      wayBackToView('student', 'student', 'check'),
      wayBackTo('play'),
      wayBackToView('practise', 'practise', 'exam'),
      wayBackToView('players', 'players', 'compare'),
    ],
  },
  {
    role: 'programming',
    icon: 'M4 13l5 5L20 6',
    hrefs: () => [
      wayBackToView('class', 'student', 'check'),
      sample(),
      hrefOf('check', { view: 'own' }),
    ],
  },
  {
    role: 'maths',
    icon: 'M6 3h9l4 4v14H6zM9.5 11h6M9.5 15h6',
    hrefs: () => [
      wayBackToView('print', 'practise', 'exam'),
      wayBackToView('homework', 'practise', 'exam'),
      wayBackToView('best', 'players', 'compare'),
    ],
  },
  {
    role: 'trainer',
    icon: 'M3 11l9-8 9 8M5.5 9.5V21h13V9.5M10 21v-6h4v6',
    hrefs: () => [
      wayBackToView('training', 'training', 'houses'),
      wayBackToView('debrief', 'training', 'houses'),
    ],
  },
] as const;

export function Home(): JSX.Element {
  const [shell, text] = [words(shellText), words(homeText)];
  return (
    <>
      <div class="hero stack">
        <h1>{shell.headline}</h1>
        <p class="quiet">
          {shell.intro} {isSecureContext && shell.offline}
        </p>
        <p>
          <a href={hrefOf('guide')}>{shell.pages.guide.title}</a>
        </p>
      </div>
      <div class="doors">
        {DOORS.map(({ role, icon, hrefs }) => (
          <section key={role} class="card">
            <h2 class="row">
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={icon} />
              </svg>
              {text.roles[role].title}
            </h2>
            <p class="quiet">{text.roles[role].about}</p>
            <div class="row">
              {hrefs().map((href, index) => (
                <a class={index === 0 ? 'button primary' : 'button'} href={href}>
                  {text.roles[role].links[index]}
                </a>
              ))}
            </div>
          </section>
        ))}
      </div>
      <figure class="stack tight">
        <figcaption class="quiet">{text.caption}</figcaption>
        <a class="picture" href={sample()}>
          <img src={words(PICTURE)} alt={text.picture} loading="lazy" />
        </a>
      </figure>
    </>
  );
}
