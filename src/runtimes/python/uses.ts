import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import type { Use } from '../../checker/uses.ts';
import { listNewer, listTexts, parseWith, placeOf, type Parsed } from '../syntax.ts';

const NEWER_NAMES = {
  8: 'math.dist math.comb math.perm math.prod math.isqrt functools.cached_property',
  9: 'math.lcm functools.cache .removeprefix .removesuffix',
  10: 'itertools.pairwise .bit_count',
  11: 'typing.Self',
  12: 'itertools.batched math.sumprod',
  13: 'copy.replace',
  14: 'heapq.heappush_max heapq.heappop_max heapq.heapify_max',
};
const GENERIC = /^(list|dict|set|tuple|deque|defaultdict)\[/;

/** An annotation of a function's own variable is never worked out, so any version takes it. */
function isEvaluatedType({ source }: Parsed, node: SyntaxNode): boolean {
  let type = node.parent;
  while (type && type.name !== 'TypeDef') type = type.parent;
  const isLocal =
    type?.matchContext(['Body', 'AssignStatement']) &&
    !type.matchContext(['ClassDefinition', 'Body', 'AssignStatement']);
  return !!type && !isLocal && !source.includes('__future__');
}

function findVersion(code: Parsed, node: SyntaxNode): number | false | undefined {
  const text = code.textOf(node);
  switch (node.name) {
    case 'NamedExpression':
    case 'FormatSelfDoc':
      return 8;
    case 'MemberExpression':
      return GENERIC.test(text) && isEvaluatedType(code, node) && 9;
    case 'BitOp':
      return text === '|' && isEvaluatedType(code, node) && 10;
    case 'MatchStatement':
      return 10;
    case 'TypeParamList':
    case 'TypeDefinition':
      return 12;
    case 'FormatString':
      // Its own quotation mark, inside its braces.
      return (
        !/("""|''')$/.test(text) &&
        node
          .getChildren('FormatReplacement')
          .some((one) => code.textOf(one).includes(text.slice(-1))) &&
        12
      );
    case 'except':
      return /^except [\w.]+ *,/.test(code.source.slice(node.from)) && 14;
  }
}

/** Each module that is imported, and each name taken from one, as `math` and `math.lcm`. */
function listImports({ textOf }: Parsed, statement: SyntaxNode): string[] {
  const [, module, list = ''] =
    /^(?:from\s+(\w+)\S*\s+)?import([^]*)/.exec(textOf(statement)) ?? [];
  const names = list.split(',').map((one) => /\w+/.exec(one)?.[0] ?? '');
  return module ? [module, ...names.map((name) => `${module}.${name}`)] : names;
}

export function listUses(source: string): Use[] {
  const code = parseWith(parser, source);
  const { find, textOf } = code;
  const imports = find('ImportStatement').flatMap((node) =>
    listImports(code, node).map((name) => placeOf(code, node, name)),
  );
  const ownNames = find('FunctionDefinition').map((node) => textOf(node.getChild('VariableName')));
  const called = find('CallExpression').map((node) => placeOf(code, node, textOf(node.firstChild)));
  const opens = called.filter(({ name }) => name === 'open' && !ownNames.includes(name));
  const members = find('MemberExpression').map((node) => placeOf(code, node));
  const methods = find('PropertyName').map((node) => placeOf(code, node, `.${textOf(node)}`));
  return [
    ...[...imports, ...opens].map((place): Use => ({ ...place, kind: 'library' })),
    ...imports
      .filter(({ name }) => /^(pypyjit|__pypy__)$/.test(name))
      .map((place): Use => ({ ...place, kind: 'doubt', doubt: 'pypy' })),
    ...listNewer(
      code,
      (node) => findVersion(code, node),
      [...imports, ...members, ...methods],
      NEWER_NAMES,
    ),
    ...listTexts(code, 'String', 'FormatString'),
  ];
}
