// These work on lists of candidates, and know nothing of the library's ranges.

export const middles = (list: number[]) =>
  list.filter((_, index) => Math.abs(2 * index - (list.length - 1)) <= 1);

export const sides = (list: number[], guess: number) => [
  list.filter((number) => number < guess),
  list.filter((number) => number > guess),
];

export function everyPath(list: number[], secret: number): number[][] {
  return middles(list).flatMap((guess) => {
    const left = sides(list, guess).find((side) => side.includes(secret));
    return left ? everyPath(left, secret).map((path) => [guess, ...path]) : [[guess]];
  });
}
