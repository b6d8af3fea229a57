import type { Told } from '../../telling.ts';
import type { Misindented } from '../mistakes.ts';

type Host = 'loop' | 'branch' | 'other';

function kindOf(host: string): Host {
  if (['for', 'while'].includes(host)) return 'loop';
  return ['if', 'elif', 'else', 'except', 'case'].includes(host) ? 'branch' : 'other';
}

export function indentationInEnglish({ direction, host, clause, hasBody }: Misindented): Told {
  const block =
    { def: 'the function', class: 'the class' }[host] ??
    `the ${host} ${kindOf(host) === 'loop' ? 'loop' : 'block'}`;
  const lines = {
    out: {
      loop: `This line is inside ${block}, so it already runs in the first round. It belongs after the loop.`,
      branch: `This line is inside ${block}, so it only runs in that case. It belongs after that block.`,
      other: `This line is inside ${block}, but it belongs after it.`,
    },
    in: {
      loop: `This line comes after ${block}, so it only runs when the loop is over. It belongs inside the loop.`,
      branch: `This line comes after ${block}, so it runs in other cases too. It belongs inside that block.`,
      other: `This line comes after ${block}, but it belongs inside it.`,
    },
  };
  const clauses = {
    out: `This ${clause} is inside ${block}, but it should line up with the ${host} itself.`,
    in: `This ${clause} lines up with the ${host}, but it belongs inside ${block}.`,
  };
  return {
    title: 'Wrong indentation',
    message: clause ? clauses[direction] : lines[direction][kindOf(host)],
    hint: `Move this line${hasBody ? ' and the lines that belong to it' : ''} one level to the ${direction === 'in' ? 'right' : 'left'}. We tried that, and it mends this fault.`,
  };
}

export function indentationInDutch({ direction, host, clause, hasBody }: Misindented): Told {
  const block =
    { def: 'de functie', class: 'de klasse' }[host] ??
    (kindOf(host) === 'loop' ? `de ${host}-lus` : `het ${host}-blok`);
  const lines = {
    out: {
      loop: `Deze regel staat in ${block} en wordt dus al in de eerste ronde uitgevoerd. Hij hoort na de lus.`,
      branch: `Deze regel staat in ${block} en wordt dus alleen in dat geval uitgevoerd. Hij hoort na dat blok.`,
      other: `Deze regel staat in ${block}, maar hoort erna.`,
    },
    in: {
      loop: `Deze regel staat na ${block} en wordt dus pas uitgevoerd als de lus klaar is. Hij hoort in de lus.`,
      branch: `Deze regel staat na ${block} en wordt dus ook in andere gevallen uitgevoerd. Hij hoort in dat blok.`,
      other: `Deze regel staat na ${block}, maar hoort erin.`,
    },
  };
  const clauses = {
    out: `Deze ${clause} staat in ${block}, maar hoort recht onder de ${host} zelf.`,
    in: `Deze ${clause} staat recht onder de ${host}, maar hoort in ${block}.`,
  };
  return {
    title: 'Verkeerd ingesprongen',
    message: clause ? clauses[direction] : lines[direction][kindOf(host)],
    hint: `Schuif deze regel${hasBody ? ' en de regels die erbij horen' : ''} één niveau naar ${direction === 'in' ? 'rechts' : 'links'}. We hebben het geprobeerd: dan is deze fout weg.`,
  };
}
