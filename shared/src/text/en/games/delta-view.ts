import { messages } from '../../messages';

/** Delta’s part of the race screen. */
export const deltaViewText = messages({
  'ask.gear': 'Name a gear: that many moves this turn.',
  'ask.template': 'Pick a template.',
  'ask.named': 'You were told to go first. Pick a template.',
  'ask.bonus': 'Take a bonus, or carry on.',
  'ask.pivot': 'You are stopped, so you may face any way.',
  'ask.stop': 'You lost control. Stop dead, or carry on.',
  'doing.gear': 'Choosing a gear',
  'doing.template': 'Picking a template',
  'doing.bonus': 'Weighing a bonus',
  'doing.pivot': 'Turning on the spot',
  'doing.stop': 'Recovering from a spin',

  turns: 'Turns',
  turn: 'Turn <b>{turn}</b>',
  stillToMove: 'Still to move in this sub-phase',
  phase: 'Sub-phase {phase}',
  phaseHint: 'The sub-phase: cars in this gear or higher move',
  gearStep: 'gears',
  gear: 'Gear {gear}',

  carInGear: '<b>{car}</b>, gear {gear} of {topGear}',
  'trait.rookie': 'rookie',
  'trait.professional': 'professional',
  'trait.expert': 'expert',
  'trait.drift': 'drift',
  'trait.hefty': 'hefty',
  'trait.late-braking': 'late-braking',

  // On the pad. A caption must be part of its button’s name, so that it can be spoken to voice control.
  nameFirst: 'Make {name} move first',
  'caption.name': 'first',
  'caption.boost': 'Boost',
  'caption.pivot': 'Face',
  'caption.drift': 'Drift',
  'caption.skid': 'Skid',
  'caption.stop': 'Stop',
  'caption.pass.bonus': 'No bonus',
  'caption.pass.stop': 'Roll on',
  'caption.pass.pivot': 'Keep',
  'flag.currentGear': 'now',
  'flag.edge.certain': 'edge',
  'flag.edge.possible': 'edge?',
  'flag.ram.certain': 'ram',
  'flag.ram.possible': 'ram?',
  'flag.finish.certain': 'finish',
  'flag.finish.possible': 'finish?',

  inGear: '{name} is in gear {gear}.',
  oddsKey: 'A bar shows the odds:',
  'grade.good': 'good',
  'grade.fair': 'fair',
  'grade.bad': 'bad',
  'needs.both': '{stat}: driver {driver}, car {car}{penalty, plural, =0 {} other { (−# for gear)}}',
  'needs.car': '{stat}: car {car}{penalty, plural, =0 {} other { (−# for gear)}}',
  rollCount: '{count}/{outOf}',

  'roll.ram': 'Ram',
  'roll.rammed': 'Rammed',
  'roll.control': 'Control',
  'roll.boost': 'Boost',
  'roll.damage': 'Damage',
  'result.success': 'success',
  'result.partial': 'partial',
  'result.fail': 'fail',
  'die.driver': 'driver {face} {mark}',
  'die.car': 'car {face} {mark}',
  needed: 'needed {need}',

  'rules.turn.title': 'A turn',
  'rules.turn':
    'Everyone names a gear in secret. Your gear is how many templates you lay in the turn, one in each sub-phase. A change of one is free. A bigger one needs a test, and a fail leaves you in the gear you had.',
  'rules.tests.title': 'Tests',
  'rules.tests':
    'Roll the driver die and the car die. {roll, select, low {Each passes on its target or less.} other {Each passes on its target or more.}} Two passes are a success, one is a partial, and none is a fail. The bar on a button shows the odds of the whole move, with any ram that it brings.',
  'rules.turning.title': 'Turning',
  'rules.turning':
    '{handling, select, linked {Every turn must be tested once your gear is above the car’s grip, and each gear beyond that makes it harder.} other {Sharp and Swerve must be tested from gear 3, and Gentle from gear 5, and each gear beyond that makes it harder.}} A success earns a drift or a try at a boost. A fail loses control. “Test turns” takes a test that you could have skipped.',
  'rules.straight.title': 'Straight and Brake',
  'rules.straight':
    'A Straight needs no test. Boost tests it for 8 cm more, but a fail moves only half as far. Brake is short and always tested, and a success lets you drift or skid round.',
  'rules.trouble.title': 'Trouble',
  'rules.trouble':
    'Losing control spins the car and costs gears. The edge stops you dead. Drive into a car and you both test Handling: the loser loses control. A car that starts a turn in gear 0 may face any way.',
  'rules.order.title': 'Order',
  'rules.order': 'It is rolled for each sub-phase. On your move you may make a car lower in the order go first.',
  'rules.damage.title': 'Damage',
  'rules.damage':
    'Lost rams, the edge and flips bring tokens. A wheel token hurts Handling and Brake, an engine token Accel and Speed, and a crew token the driver. Three of a kind, or five in all, wreck the car.',
  'rules.keys.title': 'Keys',
  'rules.keys':
    'The number keys are the choices. <kbd>T</kbd> tests turns, <kbd>P</kbd> plans ahead, and <kbd>V</kbd> shows the whole track.',
});
