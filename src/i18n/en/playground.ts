export const playground = {
  'playground.preset': 'Preset',
  'playground.own': 'Your own input',
  'playground.random': 'Random',
  'playground.file': 'Open a file',
  'playground.unreadable': 'That file could not be read.',
  'playground.copy-link': 'Copy link',
  'playground.ask': 'Ask me first',
  'playground.damaged':
    'This link is damaged, cut short or from a newer version of the site, so here is the default board.',
  'playground.as-text': 'Show the state as text',
  'playground.state': 'When the current meal or round is over',
  'playground.log': 'The whole run',
  'playground.copy-state': 'Copy state',
  'playground.copy-log': 'Copy run',
  'playground.compare': 'Compare with a mistake',
  'playground.no-compare': 'Stop comparing',
  'playground.copy-input': 'Copy the input in its form',
};
