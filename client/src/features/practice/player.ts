import type { Entrant } from '@hairpin/shared/engine/setup';
import { myName } from '../../net/identity';

export const player = (): Entrant => ({ name: myName.peek() || 'Red', colour: 'red', number: 1 });
