import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { chooseLanguage, language, words } from '../state/language.ts';
import { prefersDark } from '../state/screen.ts';
import { hasUnsavedWork, useStored } from '../state/storage.ts';
import { shellText } from '../words.ts';
import { DropCue } from './drop-anywhere.tsx';

const ICON = document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href;

/** What stands around every page. A file that was handed out has no `home` and no `menu`. */
export function Frame({
  home,
  menu,
  children,
}: {
  home?: string;
  menu?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const text = words(shellText);
  const other = language.value === 'nl' ? 'en' : 'nl';
  const [theme, setTheme] = useStored('theme');
  const isDark = theme ? theme === 'dark' : prefersDark.value;
  useEffect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme;
  }, [theme, language.value]);
  return (
    <>
      <header class="top">
        <a class="brand" href={home}>
          <img src={ICON} alt="" />
          Raadlab
        </a>
        {menu && <nav aria-label={text.menu}>{menu}</nav>}
        <div class="row">
          <button lang={other} onClick={() => chooseLanguage(other)}>
            {shellText[other].language}
          </button>
          <button onClick={() => setTheme(isDark ? 'light' : 'dark')}>
            {isDark ? text.light : text.dark}
          </button>
        </div>
      </header>
      {children}
      {hasUnsavedWork.value && (
        <p class="problem unsaved" role="alert">
          {text.unsaved}
        </p>
      )}
      <DropCue />
    </>
  );
}
