import { translated } from '../../i18n/translated.ts';

export const classes = translated(
  ({ number }) => ({
    'damaged-zip': (v: { name: string; entry?: string }) =>
      v.entry === undefined
        ? `${v.name} is damaged, cut off, or no ZIP archive. Download or export it again.`
        : `${v.name} is damaged: ${v.entry} cannot be unpacked. Download or export it again.`,
    'locked-zip': (v: { name: string }) =>
      `${v.name} is locked with a password. Unpack it yourself, and check the folder.`,
    'unsupported-compression': (v: { name: string; method: string }) =>
      `${v.name} uses a compression method that is not supported (${v.method}). Unpack it yourself and check the folder, or make an ordinary ZIP of it.`,
    'nested-zip': (v: { name: string }) =>
      `${v.name} lies inside too many other ZIP archives. Unpack it yourself, and check the folder.`,
    link: (v: { path: string }) =>
      `${v.path} is a link, and links are not followed. Put the file itself in its place.`,
    'damaged-notebook': (v: { path: string }) =>
      `${v.path} is damaged, or no notebook. Save it again from Jupyter, or save the code as a .py file.`,
    'layout-misfit': (v: { name: string; layout: string }) =>
      `Nothing in ${v.name} fits the layout "${v.layout}". Choose another, or leave out --layout.`,
    'no-submissions': (v: { name: string; extension: string }) =>
      `${v.name} holds no ${v.extension} files. Give one, or a folder or ZIP of them. For another assignment, use --assignment.`,
    'too-many-submissions': (v: { name: string; count: number; max: number }) =>
      `${v.name} holds ${number(v.count)} submissions, and the limit is ${number(v.max)}. Split it.`,
    'no-such-exercise': (v: { exercise: string }) =>
      `No file or folder is named after the exercise "${v.exercise}". Check its spelling.`,
    'ambiguous-files': (v: { files: readonly string[] }) =>
      `Several files could be this exercise: ${v.files.join(', ')}. Name the exercise (--exercise), or check one file by itself.`,
    'other-exercise': (v: { files: readonly string[] }) =>
      `There is code for this assignment in ${v.files.join(', ')}, but under another exercise's name. If it counts, rename it or check it by itself.`,
    'not-python': ({
      extension = '.py',
      ...v
    }: {
      files: readonly string[];
      beside?: string;
      extension?: string;
    }) =>
      v.beside === undefined
        ? `There is no ${extension} file, only ${v.files.join(', ')}. Save the code as a ${extension} file.`
        : `${v.beside} holds nothing of this assignment. If the code is in ${v.files.join(', ')}, save it as a ${extension} file.`,
  }),
  ({ number }) => ({
    'damaged-zip': (v) =>
      v.entry === undefined
        ? `${v.name} is beschadigd, onvolledig of geen ZIP-bestand. Download of exporteer het opnieuw.`
        : `${v.name} is beschadigd: ${v.entry} is niet uit te pakken. Download of exporteer het opnieuw.`,
    'locked-zip': (v) =>
      `${v.name} is beveiligd met een wachtwoord. Pak het zelf uit en kijk de map na.`,
    'unsupported-compression': (v) =>
      `${v.name} gebruikt een compressiemethode die niet ondersteund wordt (${v.method}). Pak het zelf uit en kijk de map na, of maak er een gewone ZIP van.`,
    'nested-zip': (v) =>
      `${v.name} zit in te veel andere ZIP-bestanden. Pak het zelf uit en kijk de map na.`,
    link: (v) =>
      `${v.path} is een koppeling, en die worden niet gevolgd. Zet het bestand zelf op die plek.`,
    'damaged-notebook': (v) =>
      `${v.path} is beschadigd of geen notebook. Sla het opnieuw op in Jupyter, of sla de code op als .py-bestand.`,
    'layout-misfit': (v) =>
      `Niets in ${v.name} past bij de indeling "${v.layout}". Kies een andere, of laat --layout weg.`,
    'no-submissions': (v) =>
      `In ${v.name} staan geen ${v.extension}-bestanden. Geef zo’n bestand, of een map of ZIP ermee. Een andere opdracht kies je met --assignment.`,
    'too-many-submissions': (v) =>
      `In ${v.name} staan ${number(v.count)} inzendingen, en de grens is ${number(v.max)}. Splits het op.`,
    'no-such-exercise': (v) =>
      `Geen bestand of map heet naar de oefening "${v.exercise}". Controleer de spelling.`,
    'ambiguous-files': (v) =>
      `Meerdere bestanden kunnen deze oefening zijn: ${v.files.join(', ')}. Geef de naam van de oefening (--exercise), of kijk één bestand apart na.`,
    'other-exercise': (v) =>
      `In ${v.files.join(', ')} staat code voor deze opdracht, maar onder de naam van een andere oefening. Telt die mee, verander dan de naam of kijk het bestand apart na.`,
    'not-python': ({ extension = '.py', ...v }) =>
      v.beside === undefined
        ? `Er is geen ${extension}-bestand, alleen ${v.files.join(', ')}. Sla de code op als ${extension}-bestand.`
        : `In ${v.beside} staat niets van deze opdracht. Staat de code in ${v.files.join(', ')}, sla die dan op als ${extension}-bestand.`,
  }),
);
