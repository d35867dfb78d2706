/** One sentence for each state of the connection, saying what to do about it. */
export const connectionText = {
  connected: 'Connected to the companion.',
  unpaired: 'This needs the Noren companion, which is not paired yet.',
  offline: 'The companion is not running. Start it with “noren serve”.',
  'needs-consent': 'Firefox needs your permission before Noren may hand pages to the companion.',
  'update-extension': 'The companion is newer than this extension. Update the extension.',
  'update-companion': 'This extension is newer than the companion. Update the companion.',
};
