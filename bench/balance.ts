import { RULE_OPTIONS } from '@hairpin/shared/engine/setup';
import { shop, titles } from './balance/campaign';
import { builds, field, prices } from './balance/garage';

const STUDIES = { prices, field, builds, shop, titles };

const [study = '', count = '1000', rules = '', seed = 'balance'] = process.argv.slice(2);
if (!Object.hasOwn(STUDIES, study)) {
  console.error(`Usage: npx tsx bench/balance.ts ${Object.keys(STUDIES).join('|')} [COUNT] [RULE,RULE] [SEED]`);
  process.exit(1);
}
const options = RULE_OPTIONS.filter((option) => rules.split(',').includes(option));
STUDIES[study as keyof typeof STUDIES]({ count: Number(count), options, seed });
