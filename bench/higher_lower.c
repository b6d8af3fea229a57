/* The exercise in straightforward C: one draw at a time, as CPython makes it.
 *
 * higher_lower PLAYER LOW HIGH MAX_TURNS GAMES SEED prints the total turns.
 * The seed and the size of the range must fit in 32 bits. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { N = 624, M = 397 };
static uint32_t state[N];
static int position = N;

static uint32_t spread(int i, uint32_t factor) {
  return (state[i - 1] ^ state[i - 1] >> 30) * factor;
}

static void seed(uint32_t key) {
  state[0] = 19650218;
  for (int i = 1; i < N; i++) state[i] = spread(i, 1812433253) + i;
  for (int step = 0; step < 2 * N - 1; step++) {
    int i = 1 + step % (N - 1);
    state[i] = step < N ? (state[i] ^ spread(i, 1664525)) + key
                        : (state[i] ^ spread(i, 1566083941)) - i;
    if (i == N - 1) state[0] = state[i];
  }
  state[0] = 0x80000000;
}

static uint32_t twist(uint32_t word, uint32_t next, uint32_t far) {
  uint32_t joined = (word & 0x80000000) | (next & 0x7fffffff);
  return far ^ joined >> 1 ^ (next & 1 ? 0x9908b0df : 0);
}

static uint32_t next_word(void) {
  if (position == N) {
    for (int i = 0; i < N - M; i++) state[i] = twist(state[i], state[i + 1], state[i + M]);
    for (int i = N - M; i < N - 1; i++) state[i] = twist(state[i], state[i + 1], state[i + M - N]);
    state[N - 1] = twist(state[N - 1], state[0], state[M - 1]);
    position = 0;
  }
  uint32_t word = state[position++];
  word ^= word >> 11;
  word ^= word << 7 & 0x9d2c5680;
  word ^= word << 15 & 0xefc60000;
  return word ^ word >> 18;
}

static long randint(long low, long high) {
  uint32_t size = high - low + 1, offset;
  do offset = next_word() >> __builtin_clz(size);
  while (offset >= size);
  return low + offset;
}

enum player { BLIND, RANDOM, HALVING };

static long play(enum player player, long low, long high, long max_turns) {
  long secret = randint(low, high);
  for (long turn = 1; turn <= max_turns; turn++) {
    long guess = player == HALVING ? (low + high) / 2 : randint(low, high);
    if (guess == secret) return turn;
    if (player == BLIND) continue;
    if (guess > secret) high = guess - 1;
    else low = guess + 1;
  }
  return max_turns;
}

int main(int argc, char **argv) {
  if (argc != 7) return 2;
  enum player player = !strcmp(argv[1], "blind") ? BLIND : !strcmp(argv[1], "random") ? RANDOM : HALVING;
  long low = atol(argv[2]), high = atol(argv[3]), max_turns = atol(argv[4]), total = 0;
  seed(atol(argv[6]));
  for (long games = atol(argv[5]); games > 0; games--) total += play(player, low, high, max_turns);
  printf("%ld\n", total);
}
