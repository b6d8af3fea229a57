import type { Language } from '../i18n/language.ts';

/** Markup that is safe to put in a page as it is. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | undefined | readonly Content[];

/** A file to save: its name without folders, and its text or bytes. */
export interface NamedFile<Body = string | Uint8Array> {
  readonly name: string;
  readonly content: Body;
}

/** A document to save. */
export type NamedText = NamedFile<string>;

/** A template in which every value is text, unless it is `Html` already. */
export function markup(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  return new Html(String.raw({ raw: parts }, ...values.map(render)));
}

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (typeof content === 'object') return content.map(render).join('');
  return String(content ?? '').replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

/** A whole page that needs no other file, and may load none. */
export function page(language: Language, title: string, css: string, body: Content): string {
  return render(markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Html(css)}</style>
</head>
<body>
${body}
</body>
</html>
`);
}
