import { spawnSync } from 'node:child_process';
import { stopAfter } from './drive';
import * as crowds from './scale/crowds';
import * as growth from './scale/growth';

const MEASURES: Record<string, () => Promise<object>> = { ...growth, ...crowds };
const [name] = process.argv.slice(2);

if (name === undefined) {
  // A process for each, so that one's clients do not weigh on the next.
  for (const each of Object.keys(MEASURES))
    spawnSync(process.execPath, [...process.execArgv, process.argv[1]!, each], { stdio: 'inherit' });
} else if (Object.hasOwn(MEASURES, name)) {
  stopAfter(15);
  console.log(name, await MEASURES[name]!());
} else {
  console.error(`Choose one of ${Object.keys(MEASURES).join(', ')}.`);
  process.exitCode = 1;
}
process.exit();
