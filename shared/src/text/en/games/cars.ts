import { messages } from '../../messages';

/** The parts of a Delta car’s description. The lobby downloads this, so it stays small. */
export const carText = messages({
  topGear: 'Top gear',
  driver: 'Driver',
  'stat.speed': 'Speed',
  'stat.accel': 'Accel',
  'stat.handling': 'Handling',
  'stat.brake': 'Brake',
  'grade.rookie': 'Rookie',
  'grade.professional': 'Professional',
  'grade.expert': 'Expert',
  'special.drift': 'Drift',
  'special.hefty': 'Hefty',
  'special.late-braking': 'Late-braking',
  'need.atLeast': '{need}+',
  'need.atMost': '≤{need}',
});
