import { translated } from '../../i18n/translated.ts';

export const siteText = translated(
  () => ({
    about: 'write the web app as one HTML file, or as a folder for a web host',
    out: 'a name that ends in .html for the one file, or else a folder',
    inFile: (file: string) =>
      `The whole web app is in ${file}. Open it in your browser; it needs no internet.`,
    inFolder: (folder: string) =>
      `The site is in ${folder}. Copy that folder to any web host. To open it without a host, use --out raadlab.html.`,
  }),
  () => ({
    about: 'schrijf de webapp als één HTML-bestand, of als map voor een webserver',
    out: 'een naam die op .html eindigt voor één bestand, en anders een map',
    inFile: (file) =>
      `De hele webapp staat in ${file}. Open dat bestand in je browser; internet is niet nodig.`,
    inFolder: (folder) =>
      `De site staat in ${folder}. Zet die map op een webserver. Heb je die niet? Gebruik dan --out raadlab.html.`,
  }),
);
