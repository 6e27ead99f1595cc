import { messages } from '../../messages';

/** A Delta review's risks and deciding moments. */
export const momentText = messages({
  'risk.gear': 'Gear {from} to {to}',
  'risk.template': '{template} in gear {gear}',
  'risk.ram': 'Ram on {name}',
  ledThroughout: '{name} leads at the end of every turn.',
  tookLead: '{name} takes the lead for good.',
  gamble: '{name} gets away with a {chance} risk: {risk}.',
  missedGear: '{name} misses the change to gear {gear}.',
  'missedGear.falls': '{name} misses the change to gear {gear}, and falls from {from} to {to}.',
  hitEdge: '{name} hits the edge in gear {gear}.',
  'hitEdge.falls': '{name} hits the edge in gear {gear}, and falls from {from} to {to}.',
  lostRam: '{name} loses a ram with {rival}.',
  'lostRam.falls': '{name} loses a ram with {rival}, and falls from {from} to {to}.',
  spun: '{name} loses control in gear {gear}.',
  'spun.falls': '{name} loses control in gear {gear}, and falls from {from} to {to}.',
  wrecked: '{name} is wrecked.',
  'wrecked.falls': '{name} is wrecked, and falls from {from} to {to}.',
});
