import { translated } from '../../i18n/translated.ts';

export const serveText = translated(
  () => ({
    about: 'serve the web app on this computer',
    port: 'port to listen on; 0 takes any free one',
    ready: (address: string) => `Open ${address} in your browser. Ctrl-C stops the server.`,
  }),
  () => ({
    about: 'start de webapp op deze computer',
    port: 'poort om op te luisteren; met 0 wordt een vrije gekozen',
    ready: (address) => `Open ${address} in je browser. Met Ctrl-C stop je de server.`,
  }),
);
