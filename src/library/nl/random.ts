import { Random } from '../../random/random.ts';

/** Python's `random`: the one generator that everything in `raadlab/nl` draws from. */
export const random = new Random();
