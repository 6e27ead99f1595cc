import { key as keySchema } from '@hairpin/shared/protocol/fields';
import { parseCookie } from 'cookie';
import type { RequestHandler } from 'express';
import { fromBrowser } from './same-site';

/** The longest that browsers allow. Each request starts it again. */
const LIFE_MS = 400 * 24 * 60 * 60 * 1000;

const valid = (key: unknown): string | undefined => keySchema.safeParse(key).data;

/**
 * Keeps a browser's key in a cookie as well, since Safari clears what scripts stored after a week away. The page then
 * makes up a new key, so for a browser the cookie wins. A program's key is always the one in its body.
 */
export const keyCookie: RequestHandler = (request, response, next) => {
  const { origin, host, cookie = '' } = request.headers;
  const secure = origin ? origin.startsWith('https:') : request.secure;
  // Cookies take no notice of ports, and two servers on one machine must not swap keys.
  const port = /:(\d+)$/.exec(origin ?? host ?? '')?.[1];
  // With this prefix, a browser lets no sibling domain plant a key of its choosing.
  const name = `${secure ? '__Host-' : ''}hairpin-key${port ? `-${port}` : ''}`;
  const [kept, sent] = [valid(parseCookie(cookie)[name]), request.body?.key];
  const key = valid(fromBrowser(request) ? (kept ?? sent) : (sent ?? kept));
  if (key) {
    request.body = { ...request.body, key };
    // The prefix demands the root. Without it, the default path keeps the key to this site's API.
    response.cookie(name, key, {
      httpOnly: true,
      sameSite: 'strict',
      secure,
      maxAge: LIFE_MS,
      path: secure ? '/' : '',
    });
  }
  next();
};
