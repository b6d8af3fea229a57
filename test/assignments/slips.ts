// Every way to shift one statement of a program by one level. It works on plain lines with four
// spaces to a level, and knows no Python: what does not parse is for the judge to say.

export interface Slip {
  readonly source: string;
  readonly line: number;
  readonly name: string;
}

const depthOf = (line: string) => (line.trim() ? line.search(/\S/) : Infinity);

export function slipsOf(source: string): Slip[] {
  const lines = source.split('\n');
  return lines.flatMap((first, at) => {
    if (!/^\s*(?!def |class |import |from )\w/.test(first)) return [];
    const goesOn = (line: string) =>
      depthOf(line) > depthOf(first) ||
      (depthOf(line) === depthOf(first) && /^\s*(else|elif|except|finally)\b/.test(line));
    const end = [...lines, '.'].findIndex((line, index) => index > at && !goesOn(line));
    const above = lines.slice(0, at).findLast((line) => line.trim()) ?? '';
    const below = lines[end] ?? '';
    // The other shifts are sure to give an IndentationError.
    const shifts = {
      ...(depthOf(above) > depthOf(first) && { in: (line: string) => `    ${line}` }),
      ...(depthOf(below || '.') < depthOf(first) &&
        !above.endsWith(':') && { out: (line: string) => line.slice(4) }),
    };
    return Object.entries(shifts).map(([direction, shift]) => ({
      source: lines
        .map((line, index) => (index >= at && index < end ? shift(line) : line))
        .join('\n'),
      line: at + 1,
      name: `${at + 1} ${direction}: ${first.trim()}`,
    }));
  });
}
