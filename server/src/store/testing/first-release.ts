import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const fixture = (ending) => join(__dirname, `../fixtures/0.1.0.${ending}`);

/** A database that 0.1.0 wrote, and what its server showed of it. */
export const FIRST_RELEASE = { database: fixture('db'), ...JSON.parse(readFileSync(fixture('json'), 'utf8')) };
