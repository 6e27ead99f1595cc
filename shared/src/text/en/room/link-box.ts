import { messages } from '../../messages';

export const linkBoxText = messages({
  copy: 'Copy',
  share: 'Share',
  qr: 'QR code',
  scan: 'Scan with a phone',
});
