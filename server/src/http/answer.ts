import { type Refusal, type RefusalCode, refuse } from '@hairpin/shared/refusal';
import type { ErrorRequestHandler, Response } from 'express';
import type { Logger } from 'pino';

const STATUS: Readonly<Partial<Record<RefusalCode, number>>> = {
  malformed: 400,
  'bad-track': 400,
  password: 401,
  'wrong-password': 401,
  'not-found': 404,
  outdated: 409,
  'too-large': 413,
  busy: 429,
  damaged: 500,
  newer: 500,
  fault: 500,
  unavailable: 503,
};

export const isRefusal = (answer: object): answer is Refusal => 'ok' in answer && answer.ok === false;

export function answer(response: Response, body: object): void {
  response.status(isRefusal(body) ? (STATUS[body.code] ?? 403) : 200).json(body);
}

/** The last stop for a fault. Express's own would show a stack trace. */
export function answerFaults(log: Logger): ErrorRequestHandler {
  return (err, _request, response, _next) => {
    if (response.headersSent) response.destroy();
    else if (err.status === 413) answer(response, refuse('too-large', { limit: err.limit }));
    else if (err.type === 'entity.parse.failed') answer(response, refuse('malformed.json'));
    else if (err.status < 500) answer(response, refuse('malformed.request', { cause: err.message }));
    else {
      log.error({ err }, 'A request failed');
      answer(response, refuse('unavailable'));
    }
  };
}
