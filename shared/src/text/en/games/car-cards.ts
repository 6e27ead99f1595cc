import { messages } from '../../messages';

/** The choice of car for a seat. */
export const carCardText = messages({
  title: 'Car',
  key: '3+ means that a roll of 3 or more passes. More pips are better.',
  handicapped: '{grade}, {handicap} on dice',
});
