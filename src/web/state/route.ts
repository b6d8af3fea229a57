// The address holds the page and its settings: #/compare?high=1000&seed=50. Links that users keep
// depend on these names, so they are only ever added to: see docs/web.md.

import { signal } from '@preact/signals';

export type Params = Readonly<Record<string, string | null>>;

function read(): { page: string; params: URLSearchParams } {
  const [, page = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { page, params: new URLSearchParams(query) };
}

export const route = signal(read());
addEventListener('hashchange', () => (route.value = read()));

export function param(name: string): string | null {
  return route.value.params.get(name);
}

/** The address of a page. A language that the address has chosen stays chosen. */
export function hrefOf(page: string, params: Params = {}): string {
  const chosen: Params = { lang: param('lang'), ...params };
  const query = new URLSearchParams(
    Object.entries(chosen).flatMap(([name, value]) => (value === null ? [] : [[name, value]])),
  );
  return `#/${page}${query.size > 0 ? `?${query}` : ''}`;
}

/** Changes settings without a new step in the browser's history. Null removes one. */
export function setParams(changes: Params): void {
  const { page, params } = route.value;
  history.replaceState(null, '', hrefOf(page, { ...Object.fromEntries(params), ...changes }));
  route.value = read();
}
