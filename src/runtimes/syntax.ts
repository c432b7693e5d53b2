// Reading and changing a program through its Lezer tree.
import type { Parser, SyntaxNode } from '@lezer/common';
import type { Use } from '../checker/uses.ts';

export interface Parsed {
  source: string;
  root: SyntaxNode;
  /** Every node of these kinds, or of any if none is given, in the source's order. */
  find(...kinds: string[]): SyntaxNode[];
  textOf(node?: SyntaxNode | null): string;
  lineOf(node: SyntaxNode): number;
}

/** `masked` is what the parser reads: the same length, but for what it would misread. */
export function parseWith(parser: Parser, source: string, masked = source): Parsed {
  const tree = parser.parse(masked);
  const nodes: SyntaxNode[] = [];
  tree.iterate({ enter: ({ node }) => void nodes.push(node) });
  return {
    source,
    root: tree.topNode,
    find: (...kinds) => nodes.filter(({ name }) => kinds.length === 0 || kinds.includes(name)),
    textOf: (node) => (node ? source.slice(node.from, node.to) : ''),
    lineOf: ({ from }) => source.slice(0, from).split('\n').length,
  };
}

type Place = Pick<Use, 'name' | 'line'>;
const LONGEST_NAME = 30;

/** A node's line, and what to call it: by default, how it begins. */
export function placeOf(code: Parsed, node: SyntaxNode, name?: string): Place {
  const start = code.textOf(node).split(/\s*[\n{]/)[0];
  const short = start.length > LONGEST_NAME ? `${start.slice(0, LONGEST_NAME)}…` : start;
  return { name: name ?? short, line: code.lineOf(node) };
}

export const listTexts = (code: Parsed, ...kinds: string[]): Use[] =>
  code.find(...kinds).map((node) => ({ ...placeOf(code, node, code.textOf(node)), kind: 'text' }));

/** Syntax that came with some version, and `mentions` of the names that `table` lists by version. */
export function listNewer(
  code: Parsed,
  findVersion: (node: SyntaxNode) => number | false | undefined,
  mentions: Place[] = [],
  table: Record<number, string> = {},
): Use[] {
  const syntax = code.find().flatMap((node): Use[] => {
    const since = findVersion(node);
    // Where the grammar has lost its way, it may have guessed.
    const isSound = !node.getChild('⚠') && !node.parent?.getChild('⚠');
    return since && isSound ? [{ ...placeOf(code, node), kind: 'newer', since }] : [];
  });
  const names = Object.entries(table).flatMap(([since, list]) =>
    mentions
      .filter(({ name }) => list.split(' ').includes(name))
      .map((place): Use => ({ ...place, kind: 'newer', since: Number(since) })),
  );
  return [...syntax, ...names];
}

/** Text to put in place of a part of the source. Without `to`, it is only inserted. */
export interface Change {
  from: number;
  to?: number;
  text: string;
}

/** Insertions at one place keep their order. Changes must not overlap. */
export function applyChanges(source: string, changes: Change[]): string {
  let [result, end] = ['', 0];
  for (const { from, to = from, text } of changes.toSorted((a, b) => a.from - b.from)) {
    result += source.slice(end, from) + text;
    end = to;
  }
  return result + source.slice(end);
}

/** Editors hide a byte order mark, which a compiler would take for a character of the program. */
export const tidy = (source: string): string =>
  source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
