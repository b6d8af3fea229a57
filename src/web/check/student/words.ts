import { translated } from '../../../i18n/translated.ts';
import { isHandedOut } from '../../one-file/files.ts';

export const studentText = translated(
  () => ({
    task: 'The task',
    dataFiles:
      'On this page your program finds its data files by itself. If you work elsewhere, put them beside your program.',
    downloadData: (name: string) => `Download ${name}`,
    run: 'Run',
    check: 'Check my code',
    download: 'Download my file',
    startOver: 'Start over',
    handIn: (file: string) =>
      `To hand in: download ${file}, and upload that one file where your teacher asks for it. This page sends nothing anywhere.`,
    dropFile: 'Wrote it elsewhere? Drop your file here, or click to choose it',
    assignment: 'Assignment',
    otherAssignment: 'A file with another assignment from your teacher goes there too.',
    dropHandout: 'Drop the assignment’s file here, or click to choose it',
    oneFile: `This page holds one file.${isHandedOut ? '' : ' To check several that belong together, drop them under "A whole class".'}`,
    emptyFile: (file: string) => `${file} is empty, so your code here has stayed as it was.`,
    replaced: 'Your earlier code was replaced.',
    corrected:
      'This is another version of an assignment that you had opened. Your code is kept: check it again.',
    namesake: (name: string) =>
      `You had already opened another assignment with this title. Your code for that one is kept under "${name}".`,
    otherFile: 'You have already written code in another file with this title.',
    copyCode: 'Use that code here too',
    changed: 'Your code has changed since this check.',
    output: 'Output',
    noOutput: 'The program has finished, and printed nothing.',
    finished: 'The program has finished.',
    answer: 'Your answer',
    send: 'Enter',
    endInput: 'No more input',
    runLonger: 'Let it run longer',
    elsewhere: {
      why: (runtime: string) =>
        `A web page cannot run ${runtime}. Write your program in your own editor, and check it in a terminal:`,
      handout: 'assignment',
      names: 'Use the names of your own file, and of the file that your teacher gave you.',
      starter: 'Download the starter',
    },
  }),
  () => ({
    task: 'De opgave',
    dataFiles:
      'Op deze pagina vindt je programma de gegevensbestanden vanzelf. Werk je ergens anders, zet ze dan naast je programma.',
    downloadData: (name) => `Download ${name}`,
    run: 'Uitvoeren',
    check: 'Kijk mijn code na',
    download: 'Download mijn bestand',
    startOver: 'Opnieuw beginnen',
    handIn: (file) =>
      `Inleveren: download ${file} en upload dat ene bestand op de plek die je docent noemt. Deze pagina verstuurt zelf niets.`,
    dropFile: 'Ergens anders geschreven? Sleep je bestand hierheen, of klik om het te kiezen',
    assignment: 'Opdracht',
    otherAssignment: 'Ook een bestand met een andere opdracht van je docent sleep je daarheen.',
    dropHandout: 'Sleep het bestand van de opdracht hierheen, of klik om het te kiezen',
    oneFile: `Op deze pagina past één bestand.${isHandedOut ? '' : ' Meerdere bestanden die bij elkaar horen, kun je nakijken bij "Een hele klas".'}`,
    emptyFile: (file) => `${file} is leeg. Je code hier is daarom niet veranderd.`,
    replaced: 'Je vorige code is vervangen.',
    corrected:
      'Dit is een andere versie van een opdracht die je al had geopend. Je code is bewaard: kijk die opnieuw na.',
    namesake: (name) =>
      `Je had al een andere opdracht met deze titel geopend. Je code daarvoor staat nog bij "${name}".`,
    otherFile: 'Je hebt al code geschreven in een ander bestand met deze titel.',
    copyCode: 'Gebruik die code ook hier',
    changed: 'Je code is veranderd sinds het nakijken.',
    output: 'Uitvoer',
    noOutput: 'Het programma is klaar en heeft niets geprint.',
    finished: 'Het programma is klaar.',
    answer: 'Je antwoord',
    send: 'Invoeren',
    endInput: 'Geen invoer meer',
    runLonger: 'Langer laten lopen',
    elsewhere: {
      why: (runtime) =>
        `Een webpagina kan geen ${runtime} uitvoeren. Schrijf je programma in je eigen editor, en kijk het na in een terminal:`,
      handout: 'opdracht',
      names: 'Vul de naam van je eigen bestand in, en die van het bestand van je docent.',
      starter: 'Download de startcode',
    },
  }),
);
