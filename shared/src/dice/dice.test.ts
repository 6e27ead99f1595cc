import { createHmac } from 'node:crypto';
import { handed } from '../games/testing/test-race';
import { drawLots } from './dice';
import { hashText, mixSeed, SeededDice } from './seeded';

const rolls = (dice, count, sides = 6) => Array.from({ length: count }, () => dice.roll(sides));

describe('seeded dice', () => {
  test('are the bytes of HMAC-SHA-256 over a counter, as anyone can recompute', () => {
    const bytes = ['0', '1'].flatMap((block) => [...createHmac('sha256', 'séed').update(block).digest()]);
    expect(rolls(new SeededDice('séed'), 64, 256)).toEqual(bytes.map((byte) => byte + 1));
  });

  test('carry on from a stored position', () => {
    const dice = new SeededDice('a');
    rolls(dice, 45);
    expect(rolls(new SeededDice('a', dice.position), 40)).toEqual(rolls(dice, 40));
  });

  test('change with the secret and with every player’s value', () => {
    const seeds = [mixSeed('s', ['a', 'b']), mixSeed('t', ['a', 'b']), mixSeed('s', ['a', 'c'])];
    expect(new Set(seeds.map((seed) => `${rolls(new SeededDice(seed), 20)}`)).size).toBe(3);
  });

  test.each([2, 3, 5, 6, 7, 10])('give each face of a d%i from the same number of byte values', (sides) => {
    const dice = new SeededDice('');
    let next = 0;
    dice.byte = () => next++ % 256;
    const each = Math.floor(256 / sides);
    // Twice round, so that the spare values at the top have to be skipped.
    const faces = rolls(dice, 2 * each * sides, sides);
    for (let face = 1; face <= sides; face++) expect(faces.filter((rolled) => rolled === face)).toHaveLength(2 * each);
  });

  test('give fractions from 0 up to 1', () => {
    const dice = new SeededDice('f');
    const tenths = new Set(Array.from({ length: 200 }, () => Math.floor(dice.fraction() * 10)));
    expect([...tenths].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });
});

test('the published hash is plain SHA-256', () => {
  expect(hashText('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});

test('drawing lots gives every order from exactly one run of rolls', () => {
  const orders = [1, 2, 3].flatMap((first) =>
    [1, 2].map((second) => drawLots([...'abc'], handed(first, second)).join('')),
  );
  expect(orders.sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});
