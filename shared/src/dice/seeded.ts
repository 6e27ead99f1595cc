import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Dice } from './dice';

export const hashText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** A race's dice depend on the server's secret and on a value from each player's browser. */
export const mixSeed = (secret: string, salts: readonly string[]): string => [secret, ...salts].join(':');

const BLOCK = 32;

/** Dice read from the bytes of HMAC-SHA-256(seed, "0"), HMAC-SHA-256(seed, "1") and so on. */
export class SeededDice implements Dice {
  /** Bytes used so far. Set it back to roll the same dice again. */
  position: number;
  private readonly key: Uint8Array;
  private blockNumber = -1;
  private block: Uint8Array = new Uint8Array();

  constructor(seed: string, position = 0) {
    this.key = utf8ToBytes(seed);
    this.position = position;
  }

  roll(sides: number): number {
    // Bytes past the last whole multiple of `sides` would favour the low faces.
    const fair = 256 - (256 % sides);
    let byte = this.byte();
    while (byte >= fair) byte = this.byte();
    return (byte % sides) + 1;
  }

  /** From 0 up to, not including, 1. For bots and generators; the rules only roll. */
  fraction(): number {
    return (this.byte() * 65536 + this.byte() * 256 + this.byte()) / 2 ** 24;
  }

  private byte(): number {
    const wanted = Math.floor(this.position / BLOCK);
    if (wanted !== this.blockNumber) {
      this.block = hmac(sha256, this.key, utf8ToBytes(String(wanted)));
      this.blockNumber = wanted;
    }
    return this.block[this.position++ % BLOCK]!;
  }
}
