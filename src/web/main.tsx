import { render, type ComponentType, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Home } from './home/page.tsx';
import { DropCue } from './parts/drop-anywhere.tsx';
import { ignoreRepeats } from './parts/repeats.ts';
import { chooseLanguage, language, words } from './state/language.ts';
import { hrefOf, route, wayBackTo } from './state/route.ts';
import { prefersDark } from './state/screen.ts';
import { hasUnsavedWork, useStored } from './state/storage.ts';
import { PAGES, shellText, type PageName } from './words.ts';

const LOADERS: Record<PageName, () => Promise<{ Page: ComponentType }>> = {
  play: () => import('./play/page.tsx'),
  compare: () => import('./compare/page.tsx'),
  exam: () => import('./exam/page.tsx'),
  houses: () => import('./houses/page.tsx'),
  check: () => import('./check/page.tsx'),
};

function App(): JSX.Element {
  const text = words(shellText);
  const name = PAGES.find((page) => page === route.value.page);
  const main = useRef<HTMLElement>(null);
  const shownBefore = useRef(name);

  useEffect(() => {
    document.documentElement.lang = language.value;
    document.title = name ? `${text.pages[name].title} · Raadlab` : 'Raadlab';
    // As after a real page load, the keyboard and a screen reader start at the new content.
    if (shownBefore.current !== name) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    shownBefore.current = name;
  }, [name, language.value]);

  return (
    <>
      <Header current={name} />
      <main ref={main} tabIndex={-1}>
        {!name && route.value.page && (
          <p class="problem" role="alert">
            {text.noSuchPage}
          </p>
        )}
        {name ? <LoadedPage key={name} name={name} /> : <Home />}
      </main>
      {hasUnsavedWork.value && (
        <p class="problem unsaved" role="alert">
          {text.unsaved}
        </p>
      )}
      <DropCue />
    </>
  );
}

function Header({ current }: { current: PageName | undefined }): JSX.Element {
  const text = words(shellText);
  const other = language.value === 'nl' ? 'en' : 'nl';
  const [theme, setTheme] = useStored('theme');
  const isDark = theme ? theme === 'dark' : prefersDark.value;
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <header class="top">
      <a class="brand" href={hrefOf('')}>
        <img src="./icon.svg" alt="" />
        Raadlab
      </a>
      <nav aria-label={text.menu}>
        {PAGES.map((page) => (
          <a key={page} href={wayBackTo(page)} aria-current={page === current ? 'page' : undefined}>
            {text.pages[page].short}
          </a>
        ))}
      </nav>
      <div class="row">
        <button lang={other} onClick={() => chooseLanguage(other)}>
          {shellText[other].language}
        </button>
        <button onClick={() => setTheme(isDark ? 'light' : 'dark')}>
          {isDark ? text.light : text.dark}
        </button>
      </div>
    </header>
  );
}

function LoadedPage({ name }: { name: PageName }): JSX.Element {
  const text = words(shellText);
  const [module, setModule] = useState<{ Page: ComponentType } | 'failed'>();
  useEffect(() => void LOADERS[name]().then(setModule, () => setModule('failed')), []);
  return (
    <>
      <h1>{text.pages[name].title}</h1>
      {module === 'failed' ? (
        <p class="problem" role="alert">
          {text.notLoaded}
        </p>
      ) : (
        module && <module.Page />
      )}
    </>
  );
}

ignoreRepeats();
render(<App />, document.getElementById('app') ?? document.body);
