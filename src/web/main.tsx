import { render, type ComponentType, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Home } from './home/page.tsx';
import { Frame } from './parts/frame.tsx';
import { ignoreRepeats } from './parts/repeats.ts';
import { language, words } from './state/language.ts';
import { hrefOf, route, wayBackTo } from './state/route.ts';
import { MENU, PAGES, shellText, type PageName } from './words.ts';

const LOADERS: Record<PageName, () => Promise<{ Page: ComponentType }>> = {
  play: () => import('./play/page.tsx'),
  compare: () => import('./compare/page.tsx'),
  exam: () => import('./exam/page.tsx'),
  houses: () => import('./houses/page.tsx'),
  check: () => import('./check/page.tsx'),
  guide: () => import('./guide/page.tsx'),
};

function App(): JSX.Element {
  const text = words(shellText);
  const name = PAGES.find((page) => page === route.value.page);
  const main = useRef<HTMLElement>(null);
  const shownBefore = useRef(name);

  useEffect(() => {
    document.title = name ? `${text.pages[name].title} · Raadlab` : 'Raadlab';
    // As after a real page load, the keyboard and a screen reader start at the new content.
    if (shownBefore.current !== name) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    shownBefore.current = name;
  }, [name, language.value]);

  const menu = MENU.map((page) => (
    <a key={page} href={wayBackTo(page)} aria-current={page === name ? 'page' : undefined}>
      {text.pages[page].short}
    </a>
  ));
  return (
    <Frame home={hrefOf('')} menu={menu}>
      <main ref={main} tabIndex={-1}>
        {!name && route.value.page && (
          <p class="problem" role="alert">
            {text.noSuchPage}
          </p>
        )}
        {name ? <LoadedPage key={name} name={name} /> : <Home />}
      </main>
    </Frame>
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
