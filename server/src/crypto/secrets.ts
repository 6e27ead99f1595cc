import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

/** 128 random bits, safe in a URL. */
export const token = (): string => randomBytes(16).toString('base64url');

export const digest = (text: string): string => createHash('sha256').update(text).digest('base64url').slice(0, 22);

/** A browser's public id. It differs from room to room, and the key cannot be worked out from it. */
export const personId = (roomId: string, key: string): string => digest(`${roomId}:${key}`);

const stretch = (password: string, salt: string): Promise<Buffer> =>
  promisify<string, string, number, Buffer>(scrypt)(password.normalize(), salt, 32);

export async function hashPassword(password: string): Promise<string> {
  const salt = token();
  return `${salt}:${(await stretch(password, salt)).toString('base64url')}`;
}

export async function passwordMatches(password: string, stored: string): Promise<boolean> {
  const [salt = '', hash = ''] = stored.split(':');
  return timingSafeEqual(await stretch(password, salt), Buffer.from(hash, 'base64url'));
}
