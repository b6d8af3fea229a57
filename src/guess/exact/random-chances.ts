// On n numbers, the chance that `random` needs k + 1 turns is the coefficient of z^k in
//
//   (P(z) - 1) / (n (2z - 1)),  where P(z) = ∏ (2z + j) / (j + 1) over j < n.
//
// Polynomials are arrays of coefficients, lowest power first.

/** Keeps the smallest coefficients that matter clear of underflow. */
const SCALE = 1e100;
const NEGLIGIBLE = 1e-250;

/** Past ten times this many factors, all but these first ones are multiplied in one go. */
const HEAD = 2000;

/** The chances of 1, 2, 3, ... turns without a limit, until they vanish. */
export function randomChances(n: number): number[] {
  const product =
    n <= 10 * HEAD
      ? multiply(firstFactors(n), [SCALE])
      : multiply(firstFactors(HEAD), laterFactors(n));
  // Dividing from the top down only ever adds, so even the far tail keeps its precision.
  let quotient = 0;
  return product
    .slice(1)
    .reverse()
    .map((coefficient) => (quotient = (coefficient + quotient) / 2) / n / SCALE / SCALE)
    .reverse();
}

function firstFactors(count: number): number[] {
  const product = [SCALE];
  for (let j = 0; j < count; j++) {
    if (product.at(-1)! > NEGLIGIBLE) product.push(0);
    for (let k = product.length - 1; k > 0; k--) {
      product[k] = (j * product[k]! + 2 * product[k - 1]!) / (j + 1);
    }
    product[0] = 0;
  }
  return product;
}

/** These equal (HEAD / n) ∏ (1 + 2z / j), which Newton's identities build from sums of powers. */
function laterFactors(n: number): number[] {
  const product = [(SCALE * HEAD) / n];
  const powerSums: number[] = [];
  for (let k = 1; product.at(-1)! > NEGLIGIBLE; k++) {
    powerSums.push(powerSum(k, n));
    const terms = powerSums.map((sum, i) => (-1) ** i * sum * product[k - 1 - i]!);
    product.push(terms.reduce((total, term) => total + term) / k);
  }
  return product;
}

/** The sum of (2 / j)^m over HEAD <= j < n, by Euler-Maclaurin. What it omits is below rounding. */
function powerSum(m: number, n: number): number {
  const upTo = (x: number): number => {
    const term = (2 / x) ** m;
    const integral = m === 1 ? 2 * Math.log(x) : (term * x) / (1 - m);
    return integral - term / 2 - (m * term) / (12 * x);
  };
  return upTo(n) - upTo(HEAD);
}

function multiply(a: readonly number[], b: readonly number[]): number[] {
  const product = new Array<number>(a.length + b.length - 1).fill(0);
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) product[i + j]! += a[i]! * b[j]!;
  }
  return product;
}
