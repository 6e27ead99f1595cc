import type { Entrant } from '@hairpin/shared/engine/setup';
import { soloText as t } from '@hairpin/shared/text/en/study/solo';
import { myName } from '../net/identity';

export const player = (): Entrant => ({ name: myName.peek() || t('unnamed'), colour: 'red', number: 1 });
