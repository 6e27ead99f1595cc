import { type GetAnswers, type PostAnswers, type Request, requestSchemas } from '@hairpin/shared/protocol/api';
import { id as idSchema } from '@hairpin/shared/protocol/fields';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import compression from 'compression';
import express, { type RequestHandler, Router } from 'express';
import type { ZodMiniType } from 'zod/mini';
import { outdated, UNVERSIONED } from '../config/page-version';
import { createRoom } from '../room/admission/new-room';
import { listedRooms } from '../store/queries/rooms';
import { DEFAULT_TRACK, NO_TRACK } from '../tracks/track-cache';
import { type Directory, stillLive } from '../transport/directory';
import { check } from '../transport/input';
import type { Services } from '../transport/services';
import { answer } from './answer';
import { keyCookie } from './key-cookie';
import { GuessLimiter, HOUR, limitRate, MINUTE } from './rates';
import { linkedRace, myRooms, races, replay, summaryOf } from './room-queries';
import { fromBrowser, refuseOtherSites } from './same-site';
import { siteFor } from './site';

const MOST_LISTED = 24;
const UPLOAD_UNIT = 100_000;

export function api(services: Services, directory: Directory): Router {
  const { config, db, tracks } = services;
  const { limits } = config;
  const guesses = new GuessLimiter(limits.wrongGuessesPerMinute);
  const router = Router().use(limitRate(limits.requestsPerMinute, MINUTE, 'requests'), (_, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  router.use(refuseOtherSites(config));

  function post<Path extends keyof typeof requestSchemas>(
    path: Path,
    respond: (body: Request<Path>, request: express.Request) => Promise<PostAnswers[Path] | Refusal>,
    ...guards: RequestHandler[]
  ): void {
    router.post(
      `/${path}`,
      ...guards,
      express.json({ limit: limits.messageBytes }),
      keyCookie,
      async (request, response) => {
        const body = check(requestSchemas[path] as unknown as ZodMiniType<Request<Path>>, request.body);
        answer(response, body.ok ? await guesses.attempt(request, () => respond(body.value, request)) : body);
      },
    );
  }

  function get<Path extends keyof GetAnswers>(
    path: Path,
    respond: (request: express.Request) => Promise<GetAnswers[Path]>,
  ): void {
    router.get(`/${path}`, async (request, response) => answer(response, await respond(request)));
  }

  post(
    'rooms',
    async (wishes) => {
      const track = await tracks.card(wishes.track ?? DEFAULT_TRACK);
      return track ? { link: await createRoom(services.db, wishes, track) } : NO_TRACK;
    },
    limitRate(limits.roomsPerHour, HOUR, 'rooms'),
  );
  post('join', (body, request) => directory.join(fromBrowser(request) ? { page: UNVERSIONED, ...body } : body));
  post('my-rooms', (body) => myRooms(services, directory, body));
  post('races', (body) => races(services, body));
  post('replay', (body) => replay(services, body), compression());
  post('race', async ({ link, page }) => outdated(config, page) ?? linkedRace(services, link), compression());

  get('site', (request) => siteFor(request, config));
  get('live', async () => {
    const rooms = await stillLive(await listedRooms(db, 4 * MOST_LISTED));
    return { rooms: rooms.slice(0, MOST_LISTED).map(({ room }) => summaryOf(room, room.watchLink)) };
  });
  // Tracks are the only large answers that every page asks for, and they seldom change.
  router.get('/tracks{/:id}', compression(), (_, response, next) => {
    response.set('Cache-Control', 'private, no-cache');
    next();
  });
  get('tracks', () => tracks.catalogue());

  router.get('/tracks/:id', async (request, response) => {
    const id = check(idSchema, request.params.id);
    const doc = id.ok && (await tracks.doc(id.value));
    if (doc) response.type('json').send(doc);
    else answer(response, NO_TRACK);
  });

  // Read as text, so that even the parsing of a large file is a worker's job.
  const upload = express.text({ type: 'application/json', limit: limits.uploadBytes, inflate: false });
  const weigh = ({ headers }: express.Request): number =>
    Math.ceil(Math.min(Number(headers['content-length'] ?? Infinity), limits.uploadBytes) / UPLOAD_UNIT);
  router.post(
    '/tracks',
    limitRate(limits.uploadsPerHour, HOUR, 'uploads', weigh),
    upload,
    async ({ body }, response) => {
      answer(response, typeof body === 'string' ? await tracks.upload(body) : refuse('malformed.track'));
    },
  );

  return router.use((_, response) => answer(response, refuse('not-found.route')));
}
