import { messages } from '../../messages';

export const diceCheckText = messages({
  title: 'Check the dice',
  rolling: 'Rolling every die again…',
  fails: 'This race does not check out',
  differs: 'This is not the race that this browser saw',
  showStep: 'Show that step',
  proves: 'What this proves',
  fixed:
    'The server published the hash of a secret seed, and then each player’s browser added a value of its own. Every roll comes from that mix, so the dice were fixed before the first move and nobody changed one later.',
  notProved:
    'It does not prove that whoever runs the server did not look at the rolls to come, or try several mixes by adding, dropping or reordering values. Nor does it say who made each choice.',
  forged:
    'A file can be forged whole, so it is only as good as the hashes that a browser kept during the race. To check without trusting this page, download the replay and run <code>hairpin verify</code> on it.',
  unfinished: 'The check did not finish. {reason}',
  'passes.everything': 'The dice check out',
  'passes.part': 'The dice check out, but only some moves were checked',
  'passes.dice': 'The dice check out, but the moves were not checked',
  seedHash: 'Seed hash',
  'seedHash.unknown': 'This browser was not there before the finish.',
  'seedHash.same': 'The same as this browser kept before the finish.',
  'seedHash.differs': 'This browser kept another before the finish: {kept}',
  logHash: 'Log hash',
  'logHash.unknown': 'This browser was not there at the finish.',
  'logHash.same': 'The same as this browser kept at the finish.',
  'logHash.differs': 'This browser kept another at the finish: {kept}',
  salts: 'Players’ values',
  'salts.none': 'None',
  'salts.same': 'This browser’s own value is one of them.',
  'salts.notDriving': 'This browser did not drive in this race.',
  'salts.missing': 'This browser drove, but its value is not here. It may have reached the server after the start.',
});
