import { translated } from '../../i18n/translated.ts';

export interface InRow {
  name: string;
  row: number;
}

/** A teacher's points, adjustments, saved results and gradebooks. */
export const marks = translated(
  ({ number, either }) => ({
    'not-points': (v: { name: string; text: string; max: number }) =>
      `${v.name}: "${v.text}" is not a number from 0 to ${number(v.max)} with at most two decimals.`,
    'not-worths': (v: { name: string; text: string; example: string }) =>
      `${v.name}: "${v.text}" is not a part with its points. Write it as ${v.example}, with commas between parts.`,
    'given-twice': (v: { name: string; text: string }) =>
      `${v.name}: ${v.text} is there twice. Keep one.`,
    'no-points': () => 'No part is worth anything. Give at least one part some points.',
    'assignment-unsure': (v: { assignment: string }) =>
      `This seems to be another exercise: none of the work looks like the assignment "${v.assignment}". Give your own assignment with it, or say that it is this one after all (--assignment).`,
    'hidden-case': () => 'A hidden case could not be tried on this work. Ask your teacher.',
    'no-adjustments': (v: { name: string }) =>
      `${v.name} has no row with the headings student and score or comment (or leerling, punten, opmerking). Add one.`,
    'unknown-marks': (v: { name: string; heading: string }) =>
      `${v.name} has numbers under "${v.heading}", and no column called score. If they are points, call that column score or name it after a part; otherwise remove it.`,
    'split-cell': (v: InRow) =>
      `${v.name}, row ${v.row}: a comma seems to split a score or a comment in two. Put quotes around it, or write 7.5 for 7,5.`,
    'unknown-student': (v: InRow & { text: string }) =>
      `${v.name}, row ${v.row}: there is no student "${v.text}" in this class. Use the name that the grades have.`,
    'ambiguous-student': (v: InRow & { text: string; students: readonly string[] }) =>
      `${v.name}, row ${v.row}: "${v.text}" may be ${either(v.students)}. Write it in full.`,

    'not-results': (v: { name: string }) =>
      `${v.name} does not hold results of Raadlab. Give the results.json that check --out or the web page saved.`,
    'damaged-results': (v: { name: string; where: string | null }) =>
      `${v.name} is damaged${v.where ? `, at ${v.where}` : ' or cut off'}. Use an earlier copy, or check the class again.`,
    'newer-results': (v: { name: string }) =>
      `${v.name} comes from a newer Raadlab. Update Raadlab to open it.`,
    'holds-decisions': (v: { path: string }) =>
      `${v.path} holds marks or comments of your own. To keep them, name that file beside the class and add --force. With --force alone the class starts anew, and that file is set aside.`,
    'export-not-here': (v: { path: string }) =>
      `This browser does not have the export with ${v.path}. Drop that export on the page again.`,
    'one-results-file': () =>
      'Give one results file at a time. A newer export of the class may go with it.',

    'not-csv': (v: { name: string }) =>
      `${v.name} is not a CSV file. Give the file as the platform gave it to you, since that is what it takes back.`,
    'not-a-gradebook': (v: { name: string }) =>
      `${v.name} is neither a grading worksheet of Moodle, in Dutch or English, nor a gradebook of Canvas. Download it again, and leave its headings as they are.`,
    'no-maximum': (v: { name: string }) =>
      `${v.name} does not say how many points the assignment is worth. Set it to be graded in points, and download the file again.`,
    'unclear-maximum': (v: { name: string; text: string }) =>
      `${v.name} gives "${v.text}" as the highest mark, and it is not clear which number that is. A spreadsheet may have changed it. Download the file again, and give it without saving it in between.`,
    'anonymous-assignment': (v: { name: string }) =>
      `${v.name} cannot be filled in, because the assignment is graded anonymously: Canvas hides whose work is whose, and imports no marks for it. Turn anonymous grading off, and download the submissions and the gradebook again. Or leave out the gradebook, and type the marks in SpeedGrader.`,
    'which-assignment': (v: { name: string; column: string | null; titles: readonly string[] }) =>
      v.titles.length === 0
        ? `${v.name} has no column for an assignment. Publish the assignment, and export the gradebook again.`
        : `${v.name} has ${v.column === null ? 'several assignments' : `no single assignment "${v.column}"`}. Choose one (--column): ${either(v.titles)}.`,
    'other-platform': (v: { name: string; platform: string; layout: string }) =>
      `${v.name} comes from ${v.platform}, but the class has the layout "${v.layout}", so their ids cannot be matched. Check the ZIP that ${v.platform} gives you.`,
    'other-class': (v: { name: string }) =>
      `Nobody of this class is in ${v.name}. Download it from the same assignment as the submissions.`,
  }),
  ({ number, either }) => ({
    'not-points': (v) =>
      `${v.name}: "${v.text}" is geen getal van 0 tot en met ${number(v.max)} met hoogstens twee decimalen.`,
    'not-worths': (v) =>
      `${v.name}: "${v.text}" is geen onderdeel met punten. Schrijf het als ${v.example}, met komma’s tussen de onderdelen.`,
    'given-twice': (v) => `${v.name}: ${v.text} staat er twee keer in. Haal er een weg.`,
    'no-points': () => 'Geen enkel onderdeel levert punten op. Geef er minstens één punten.',
    'assignment-unsure': (v) =>
      `Dit lijkt een andere oefening: niets van het werk past bij de opdracht "${v.assignment}". Geef je eigen opdracht erbij, of geef aan dat het toch deze is (--assignment).`,
    'hidden-case': () =>
      'Een verborgen test kon niet worden uitgevoerd op dit werk. Vraag het na bij je docent.',
    'no-adjustments': (v) =>
      `In ${v.name} staat geen rij met de koppen leerling en punten of opmerking (of student, score, comment). Zet die erboven.`,
    'unknown-marks': (v) =>
      `In ${v.name} staan getallen onder "${v.heading}", maar geen kolom heet punten. Zijn het punten, noem de kolom dan zo, of naar een onderdeel; haal hem anders weg.`,
    'split-cell': (v) =>
      `${v.name}, rij ${v.row}: een komma lijkt een score of opmerking in tweeën te delen. Zet er aanhalingstekens omheen, of schrijf 7.5 voor 7,5.`,
    'unknown-student': (v) =>
      `${v.name}, rij ${v.row}: er zit geen "${v.text}" in deze klas. Gebruik de naam uit de puntenlijst.`,
    'ambiguous-student': (v) =>
      `${v.name}, rij ${v.row}: "${v.text}" kan ${either(v.students)} zijn. Schrijf de naam voluit.`,

    'not-results': (v) =>
      `In ${v.name} staan geen resultaten van Raadlab. Geef de results.json die check --out of de webpagina heeft opgeslagen.`,
    'damaged-results': (v) =>
      `${v.name} is beschadigd${v.where ? `, bij ${v.where}` : ' of onvolledig'}. Gebruik een eerdere kopie, of kijk de klas opnieuw na.`,
    'newer-results': (v) =>
      `${v.name} komt uit een nieuwere Raadlab. Werk Raadlab bij om het bestand te openen.`,
    'holds-decisions': (v) =>
      `In ${v.path} staan je eigen scores of opmerkingen. Wil je die houden, geef dat bestand dan samen met de klas op en voeg --force toe. Met alleen --force begin je opnieuw, en wordt dat bestand opzijgezet.`,
    'export-not-here': (v) =>
      `De export met ${v.path} staat niet in deze browser. Sleep die export opnieuw naar de pagina.`,
    'one-results-file': () =>
      'Geef één bestand met resultaten tegelijk. Een nieuwere export van de klas mag er wel bij.',

    'not-csv': (v) =>
      `${v.name} is geen CSV-bestand. Geef het bestand zoals je het van het platform kreeg, want alleen dat kun je weer uploaden.`,
    'not-a-gradebook': (v) =>
      `${v.name} is geen beoordelingswerkblad van Moodle (Nederlands of Engels) en geen cijferlijst van Canvas. Download het opnieuw en laat de koppen staan.`,
    'no-maximum': (v) =>
      `In ${v.name} staat niet hoeveel punten de opdracht waard is. Stel de opdracht in op punten en download het bestand opnieuw.`,
    'unclear-maximum': (v) =>
      `In ${v.name} staat "${v.text}" als hoogste cijfer, en het is niet duidelijk welk getal dat is. Misschien heeft een spreadsheet het veranderd. Download het bestand opnieuw en sla het tussendoor niet op.`,
    'anonymous-assignment': (v) =>
      `${v.name} kan niet worden ingevuld, want de opdracht wordt anoniem beoordeeld: Canvas verbergt van wie het werk is en importeert er geen cijfers voor. Zet anoniem beoordelen uit en download de inzendingen en de cijferlijst opnieuw. Of laat de cijferlijst weg en typ de cijfers in SpeedGrader.`,
    'which-assignment': (v) =>
      v.titles.length === 0
        ? `In ${v.name} staat geen kolom voor een opdracht. Publiceer de opdracht en exporteer de cijferlijst opnieuw.`
        : `In ${v.name} ${v.column === null ? 'staan meerdere opdrachten' : `staat niet precies één opdracht "${v.column}"`}. Kies er een (--column): ${either(v.titles)}.`,
    'other-platform': (v) =>
      `${v.name} komt uit ${v.platform}, maar de klas heeft de indeling "${v.layout}". De id’s passen dus niet bij elkaar. Kijk de ZIP na die ${v.platform} je geeft.`,
    'other-class': (v) =>
      `Niemand uit deze klas staat in ${v.name}. Download het bij dezelfde opdracht als de inzendingen.`,
  }),
);
