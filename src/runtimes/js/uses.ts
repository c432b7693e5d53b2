import { parser } from '@lezer/javascript';
import type { Use } from '../../checker/uses.ts';
import { listNewer, listTexts, parseWith, placeOf } from '../syntax.ts';

const NEWER_NAMES = {
  17: 'structuredClone',
  18: 'findLast findLastIndex',
  20: 'toSorted toReversed toSpliced with',
  21: 'groupBy',
  22: 'union intersection difference isSubsetOf toArray',
};

export function listUses(source: string): Use[] {
  const code = parseWith(parser, source);
  const { find, textOf } = code;
  const assigned = find('AssignmentExpression').map(({ firstChild }) => firstChild?.lastChild);
  const own = [...find('VariableDefinition', 'PropertyDefinition'), ...assigned].map(textOf);
  const called = find('CallExpression')
    .map(({ firstChild }) => firstChild?.getChild('PropertyName') ?? firstChild)
    .flatMap((node) => (node && !own.includes(textOf(node)) ? [placeOf(code, node)] : []));
  return [
    ...listNewer(code, () => false, called, NEWER_NAMES),
    ...listTexts(code, 'String', 'TemplateString'),
  ];
}
