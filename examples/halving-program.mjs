// A whole program for the referee: it prints a guess, and reads the answer.

import { stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';

let [low, high] = [1, 1000];
const middle = () => Math.floor((low + high) / 2);

stdout.write(`${middle()}\n`);
for await (const answer of createInterface({ input: stdin })) {
  if (answer === 'correct') break;
  if (answer === 'lower') high = middle() - 1;
  else low = middle() + 1;
  stdout.write(`${middle()}\n`);
}
