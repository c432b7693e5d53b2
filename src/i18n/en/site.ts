/** Strings that are rendered at build time and never sent to a widget. */
export const site = {
  'site.name': 'Shark School',
  'site.skip': 'Skip to the content',
  'site.course': 'Course',
  'site.menu': 'Lessons',
  'site.close': 'Close',
  'site.theme': 'Dark theme',
  'site.previous': 'Previous',
  'site.next': 'Next',
  'site.pages': 'Previous and next page',
  'site.rule-of': 'Rule {rule} of {rules}',
  'site.the-rule': 'The rule',
  'site.credit':
    'Both problems come from Baekjoon Online Judge and are retold here in our own words:',
  'site.not-found': 'Page not found',
  'site.not-found.text': 'The search ran out of cells: there is no page at this address.',
  'site.not-found.home': 'Go to the home page',
  'site.example-input': 'Example input',
  'site.example-output': 'Output',
  'site.compass': 'The eight directions',
  'site.value': '{value}',
};
