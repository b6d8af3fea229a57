import { translated } from '../../i18n/translated.ts';

export const serveText = translated(
  () => ({
    about: 'serve the web app on this computer',
    port: 'port to listen on; 0 takes any free one',
    share: 'serve it to everyone on the local network too, and show a QR code',
    ready: (address: string) => `Open ${address} in your browser. Ctrl-C stops the server.`,
    shared: (address: string) =>
      `Everyone on this network can open ${address} or scan the code. Ctrl-C stops the server.`,
    useItToo: 'Open that address yourself too, so that the links you hand out work for others.',
    otherwise: (address: string, adapter: string) => `On another network: ${address} (${adapter})`,
    blocked: 'If nobody gets through, a firewall or a guest network may be in the way.',
    noNetwork:
      'This computer has no IPv4 address on a network, so there is none to share. Connect it and start again.',
  }),
  () => ({
    about: 'start de webapp op deze computer',
    port: 'poort om op te luisteren; met 0 wordt een vrije gekozen',
    share: 'deel de webapp met iedereen op het lokale netwerk, en toon een QR-code',
    ready: (address) => `Open ${address} in je browser. Met Ctrl-C stop je de server.`,
    shared: (address) =>
      `Iedereen op dit netwerk kan ${address} openen of de code scannen. Met Ctrl-C stop je de server.`,
    useItToo: 'Open dat adres zelf ook, dan werken de links die je uitdeelt ook bij anderen.',
    otherwise: (address, adapter) => `Op een ander netwerk: ${address} (${adapter})`,
    blocked: 'Lukt het niemand? Dan zit er misschien een firewall of een gastnetwerk tussen.',
    noNetwork:
      'Deze computer heeft geen IPv4-adres op een netwerk, dus er is geen adres om te delen. Maak verbinding en start opnieuw.',
  }),
);
