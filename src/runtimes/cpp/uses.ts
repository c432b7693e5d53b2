import type { SyntaxNode } from '@lezer/common';
import type { Doubt, Use } from '../../checker/uses.ts';
import { listNewer, listTexts, placeOf, type Parsed } from '../syntax.ts';
import { findMissingHeader } from './clashes.ts';
import { findDefinitions, listIncludes, parseCpp } from './syntax.ts';

/** The compiler finds the rest of C++20: see `compiler.ts`. */
const NEWER_NAMES = { 17: 'optional string_view gcd lcm clamp', 20: 'ranges views' };
const DOUBTFUL_CALLS: Record<string, Doubt | undefined> = {
  system: 'system',
  rand: 'random',
  random_shuffle: 'random',
  shuffle: 'random',
};

/** Loops over a hash table, whose order is the library's own. */
function listUnorderedLoops({ source, find, textOf }: Parsed): SyntaxNode[] {
  const names = [...source.matchAll(/\bunordered_\w+\s*<[^;(){}]*>\s*&?\s*(\w+)/g)].map(
    ([, name]) => name,
  );
  return find('ForRangeLoop').flatMap((loop) => {
    const over = loop.getChild(')')?.prevSibling;
    return over && names.includes(textOf(over).replace(/\[.*/, '')) ? [over] : [];
  });
}

export function listUses(source: string): Use[] {
  const code = parseCpp(source);
  const { find, textOf } = code;
  const own = [
    ...find('InitDeclarator', 'ParameterDeclaration'),
    ...find('StructSpecifier', 'ClassSpecifier'),
  ]
    .flatMap((node) => [
      node.getChild('Identifier'),
      node.name.endsWith('Specifier') ? node.getChild('TypeIdentifier') : null,
    ])
    .map(textOf);
  const library = find('CallExpression', 'TemplateType')
    .map((node) => placeOf(code, node, textOf(node.firstChild).replace(/^std::/, '')))
    .filter(({ name }) => !own.includes(name) && findDefinitions(code, name).length === 0);
  const spaces = find('NamespaceIdentifier').map((node) => placeOf(code, node));
  const findVersion = (node: SyntaxNode): number | false =>
    node.name === 'StructuredBindingDeclarator' ? 17 : textOf(node) === '<=>' && 20;
  const included = listIncludes(code);
  return [
    ...listNewer(code, findVersion, [...library, ...spaces], NEWER_NAMES),
    ...library.flatMap((place): Use[] => {
      const header = findMissingHeader(included, place.name);
      const doubt = header
        ? 'include'
        : Object.hasOwn(DOUBTFUL_CALLS, place.name) && DOUBTFUL_CALLS[place.name];
      return doubt ? [{ ...place, kind: 'doubt', doubt, header }] : [];
    }),
    ...listUnorderedLoops(code).map((node): Use => ({
      ...placeOf(code, node),
      kind: 'doubt',
      doubt: 'order',
    })),
    ...listTexts(code, 'String'),
  ];
}
