import { messages } from '../../messages';

export const printText = messages({
  rules: 'Vector in brief',
  'rule.1': '1. Each takes a pen and a start dot. Draw lots for the order; the first move passes on every round.',
  'rule.2':
    '2. To move, repeat your last move: as many squares across, and as many up or down. Land there, or on any of the eight grid points around. Cars start at rest.',
  'rule.3':
    '3. The point and the straight path to it must be on the road. Touching the edge is fine. With no such point, you have crashed and are out.',
  'rule.4': '4. You may pass over a car, but not land on one, unless every free point leads to a crash.',
  'rule.5':
    '5. Follow the arrows. First to the chequered line wins; on a circuit, after a full lap. Play the round out: whoever reached the line earliest in their move is ahead.',
  expansion: '(expansion)',
  ruler: 'This ruler should measure 10 cm. If not, print again at 100% ("Actual size").',
  templates: 'Delta templates',
  glue: "Glue to a pizza box and cut out. A car's centre follows the dashes. Turn a template over to go left.",
  'test.optional': 'May test {stat}\nto boost',
  'test.always': 'Always\ntest {stat}',
  'test.fromGear': 'Test {stat}\nfrom gear {gear}',
  tape: 'Trim the next {sheets} sheets to their grids and tape them together as shown.',
  sheet: 'Sheet {label}',
  nextSheet: 'Play on the next sheet.',
  lap: 'A lap of {length} squares.',
  sprint: 'A sprint of {length} squares.',
  start: 'Cars start on the red dots.',
});
