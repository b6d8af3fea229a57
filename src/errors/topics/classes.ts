import { translated } from '../../i18n/translated.ts';

export const classes = translated(
  ({ number }) => ({
    'damaged-zip': (v: { name: string }) =>
      `${v.name} is damaged, locked with a password, or no ZIP archive. Download or export it again.`,
    'no-submissions': (v: { name: string }) =>
      `${v.name} holds no Python files. Give a .py file, or a folder or ZIP of them.`,
    'too-many-submissions': (v: { name: string; count: number; max: number }) =>
      `${v.name} holds ${number(v.count)} submissions, and the limit is ${number(v.max)}. Split it.`,
    'no-such-exercise': (v: { exercise: string }) =>
      `No file or folder is named after the exercise "${v.exercise}". Check its spelling.`,
    'ambiguous-files': (v: { files: readonly string[] }) =>
      `Several files could be this exercise: ${v.files.join(', ')}. Name the exercise (--exercise), or check one file by itself.`,
    'not-python': (v: { files: readonly string[] }) =>
      `There is no .py file, only ${v.files.join(', ')}. Save the code as a .py file.`,
  }),
  ({ number }) => ({
    'damaged-zip': (v) =>
      `${v.name} is beschadigd, heeft een wachtwoord of is geen ZIP-bestand. Download of exporteer het opnieuw.`,
    'no-submissions': (v) =>
      `In ${v.name} staan geen Python-bestanden. Geef een .py-bestand, of een map of ZIP met zulke bestanden.`,
    'too-many-submissions': (v) =>
      `In ${v.name} staan ${number(v.count)} inzendingen, en de grens is ${number(v.max)}. Splits het op.`,
    'no-such-exercise': (v) =>
      `Geen bestand of map heet naar de oefening "${v.exercise}". Controleer de spelling.`,
    'ambiguous-files': (v) =>
      `Meerdere bestanden kunnen deze oefening zijn: ${v.files.join(', ')}. Geef de naam van de oefening (--exercise), of kijk één bestand apart na.`,
    'not-python': (v) =>
      `Er is geen .py-bestand, alleen ${v.files.join(', ')}. Sla de code op als .py-bestand.`,
  }),
);
