import { messages } from '../../messages';

export const soloText = messages({
  result: 'Result',
  unnamed: 'Red',
});
