import type { SyntaxNode } from '@lezer/common';
import type { Doubt, Use } from '../../checker/uses.ts';
import { listNewer, listTexts, placeOf, type Parsed } from '../syntax.ts';
import { parseJava } from './syntax.ts';

/** Newer library methods are found by the compiler: see `newer-methods.ts`. */
const NEWER_SYNTAX: Record<string, number | undefined> = {
  var: 10,
  SwitchExpression: 14,
  SwitchRule: 14,
  TextBlock: 15,
  RecordDeclaration: 16,
  TypePattern: 16,
  sealed: 17,
};

function findVersion({ textOf }: Parsed, node: SyntaxNode): number | false | undefined {
  if (node.name === 'SwitchLabel') return !!node.getChild(',') && 14;
  // `new Comparator<>() { … }`
  if (node.name === 'ObjectCreationExpression')
    return !!node.getChild('ClassBody') && /<\s*>$/.test(textOf(node.getChild('GenericType'))) && 9;
  return NEWER_SYNTAX[node.name];
}

export function listUses(source: string): Use[] {
  const code = parseJava(source);
  const { root, find, textOf } = code;
  const classes = root.getChildren('ClassDeclaration');
  const isPublic = (node: SyntaxNode): boolean => !!node.getChild('Modifiers')?.getChild('public');
  const entries = classes.filter((node) => /\bvoid\s+main\s*\(/.test(textOf(node)));
  // The public class names the file. Without one, any class with a `main` may be the one to start.
  const named = classes.some(isPublic)
    ? classes.filter(isPublic)
    : entries.length === 1
      ? entries
      : [];
  const nameOf = (node: SyntaxNode): ReturnType<typeof placeOf> =>
    placeOf(code, node.getChild('Definition') ?? node);
  const doubt = (nodes: SyntaxNode[], doubt: Doubt): Use[] =>
    nodes.slice(0, 1).map((node) => ({ ...placeOf(code, node), kind: 'doubt', doubt }));
  const records = find('RecordDeclaration').map((node) => nameOf(node).name);
  // A record's hash is the runtime's own.
  const isKeyedByRecord = (node: SyntaxNode): boolean =>
    records.includes(/^(?:Hash)?(?:Map|Set)<(\w+)/.exec(textOf(node))?.[1] ?? '');
  return [
    ...find('PackageDeclaration').map((node): Use => ({ ...placeOf(code, node), kind: 'package' })),
    ...named.map((node): Use => ({ ...nameOf(node), kind: 'class' })),
    ...listNewer(code, (node) => findVersion(code, node)),
    ...doubt(
      find('TypeName').filter((node) => textOf(node) === 'Random'),
      'random',
    ),
    ...doubt(find('GenericType').filter(isKeyedByRecord), 'order'),
    ...listTexts(code, 'StringLiteral'),
  ];
}
