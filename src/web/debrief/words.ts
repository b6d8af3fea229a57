import { translated } from '../../i18n/translated.ts';

export const debriefingText = translated(
  () => ({
    codes: 'Paste the codes: a list, a chat or a table, with or without names',
    drop: 'Drop a table or a saved chat here, or click to choose one. It is added to what you pasted.',
    notProof: 'A code is a record, not proof: anyone can do a training or homework twice.',
    pasted: 'Pasted text',
    remove: (name: string) => `Remove ${name}`,
    nameColumn: 'Column of names',
    restOfName: 'Rest of the name',
    codeColumn: 'Column of codes',
    automatic: 'Automatic',
    none: 'None',
    chooseNames: 'Choose the column of names below, or fill them in.',
    writeName: 'Write each name before its code, as in "Bram: code".',
    fullReview: 'See the whole review',
  }),
  () => ({
    codes: 'Plak de codes: een lijst, een chat of een tabel, met of zonder namen',
    drop: 'Sleep een tabel of een bewaarde chat hierheen, of klik om er een te kiezen. Die komt bij wat je hebt geplakt.',
    notProof: 'Een code is geen bewijs: iedereen kan een training of huiswerk twee keer doen.',
    pasted: 'Geplakte tekst',
    remove: (name) => `Verwijder ${name}`,
    nameColumn: 'Kolom met namen',
    restOfName: 'Rest van de naam',
    codeColumn: 'Kolom met codes',
    automatic: 'Automatisch',
    none: 'Geen',
    chooseNames: 'Kies hieronder de kolom met namen, of vul de namen aan.',
    writeName: 'Zet elke naam voor de code, zoals in "Bram: code".',
    fullReview: 'Bekijk de hele terugblik',
  }),
);
