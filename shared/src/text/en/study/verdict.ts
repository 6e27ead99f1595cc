import { messages } from '../../messages';

/** What the check of a replay finds. */
export const verdictText = messages({
  'value.nothing': 'nothing',
  notStarted: 'The race has not been started.',
  'place.start': 'the start',
  'place.seed': 'the seed',
  wrongSeed: 'The revealed seed is not the one whose hash was published.',
  cutShort: 'The replay stops before the race ends.',
  'value.event': 'a "{type}" event',
  'place.round': 'round {round}',
  'place.turn': 'turn {turn}',
  wrongRoll: 'A d{sides} in events[{event}] shows {face}, but the seed gives {due}.',
  refused: 'The rules refuse this step. {reason}',
  'differs.seed': 'The replay has {found} at events{path}, but the seed gives {due}.',
  'differs.rules': 'The replay has {found} at events{path}, but the seed and rules give {due}.',
  failed: 'The check fails at {place}. {reason}',
  'passed.dice': 'Every roll follows from the seed ({rolls, plural, one {{rolls} roll} other {{rolls} rolls}}).',
  'passed.everything':
    'Every roll and move follows from the seed and the rules ({rolls, plural, one {{rolls} roll} other {{rolls} rolls}}, {steps, plural, one {{steps} step} other {{steps} steps}}).',
  rulesChanged:
    "The rules changed during this race. Its moves and their outcomes could be checked from steps[{first}] to steps[{last}], which ran under this version's rules. Elsewhere only the dice were checked.",
  otherRules:
    'This race was run under rules version {theirs} and this is version {ours}, so only the dice were checked, not the moves or their outcomes.',
});
