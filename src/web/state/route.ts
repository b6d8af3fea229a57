// The address holds the page and its settings: #/compare?high=1000&seed=50. Links that users keep
// depend on these names, so they are only ever added to: see docs/web.md.

import { batch, signal } from '@preact/signals';
import { thisTab } from './storage.ts';

export type Params = Readonly<Record<string, string | null>>;

interface Place {
  readonly page: string;
  readonly params: URLSearchParams;
}

export function placeAt(hash: string): Place {
  const [, page = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/.exec(hash) ?? [];
  return { page, params: new URLSearchParams(query) };
}

export const route = signal(placeAt(location.hash));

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
  settle(route.value, changes);
}

/** The address of a page as this tab left it. */
export function wayBackTo(page: string): string {
  return hrefOf(page, settingsOf(visited().map(placeAt), page));
}

/** The address of a page's view as this tab left it. An address without a view shows `first`. */
export function wayBackToView(view: string, first: string, page = route.value.page): string {
  const places = visited()
    .map(placeAt)
    .filter(({ params }) => (params.get('view') ?? first) === view);
  return hrefOf(page, { view, ...settingsOf(places, page) });
}

function settingsOf(places: readonly Place[], page: string): Params {
  const left = places.find((place) => place.page === page);
  return { ...Object.fromEntries(left?.params ?? []), lang: param('lang') };
}

/** The last address of each view, the latest first. */
function visited(): string[] {
  return thisTab.recall('visited')?.split(' ') ?? [];
}

const viewOf = ({ page, params }: Place): string => [page, params.get('view')].join();

/** Marks a step in the history, to tell coming back to it from following a link. */
const SEEN = 'seen';

function settle(place: Place, changes: Params): void {
  const href = hrefOf(place.page, { ...Object.fromEntries(place.params), ...changes });
  history.replaceState(SEEN, '', href);
  const here = placeAt(href);
  const lang = here.params.get('lang');
  const elsewhere = visited().filter((other) => viewOf(placeAt(other)) !== viewOf(here));
  batch(() => {
    route.value = here;
    thisTab.remember('visited', [href, ...elsewhere].join(' '));
    if (lang !== null) thisTab.remember('language', lang);
  });
}

/** A link may choose the language. A step back into the history takes the present one along. */
function arrive(): void {
  const place = placeAt(location.hash);
  const [named, present] = [place.params.get('lang'), thisTab.recall('language')];
  settle(place, { lang: history.state === SEEN ? (present ?? named) : (named ?? present) });
}

arrive();
for (const event of ['hashchange', 'popstate', 'pageshow']) addEventListener(event, arrive);
