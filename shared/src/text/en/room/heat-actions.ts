import { messages } from '../../messages';

/** Walkovers and reruns. */
export const heatActionsText = messages({
  title: 'Rerun or walkover',
  heats: 'Heats',
  walkoverTitle: 'Walkover: {heat}',
  pickQualifiers:
    'Nobody races. {n, plural, one {Pick who goes through.} other {Pick up to # to go through.}} The rest are out.',
  pickScorers: 'Nobody races. Pick who scores, the winner first. The rest miss the race.',
  award: 'Award walkover',
  cancel: 'Cancel the heat for everyone',
  rerun: 'Rerun',
  walkover: 'Walkover',
  rerunWarning: '{heat} is raced again. Its result is wiped. The rest of its round stands.',
  rerunCampaignWarning:
    '{heat} is raced again. Its result is wiped, along with its prizes, its damage and the shopping since. The rest of its round stands.',
});
