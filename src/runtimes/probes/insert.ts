// Puts a probe before each statement, and at the end of each block, in a language with braces.
import type { SyntaxNode } from '@lezer/common';
import type { Change, Parsed } from '../syntax.ts';
import type { Plan } from './plan.ts';

export interface Variable {
  name: string;
  /** The expression that shows it, if not its name. */
  shownAs?: string;
  /** By default, the function that declares it. */
  scope?: string;
}

/** What the insertion needs to know of one language's tree. */
export interface Dialect {
  /** The kinds of node that hold a list of statements. */
  blocks: string[];
  /** For a function: its name and the variables that it starts with, or false to leave it alone. */
  enter(
    node: SyntaxNode,
    outer: Variable[],
    scope: string,
  ): [string, Variable[]] | false | undefined;
  /** The variables that a node brings into scope for the nodes after it. */
  declare(node: SyntaxNode): Variable[];
  /** Whether a statement may follow this one. */
  canGoOn?(statement: SyntaxNode): boolean;
  /** Shown at every site, before the rest. */
  globals: string[];
  probe(site: number, shown: string[]): string;
}

const CONTROL = /^(If|While|Do|(Enhanced)?For)Statement$|^ForRangeLoop$/;
const STATEMENT = /Statement$|^(LocalVariable|Variable)?Declaration$|^ForRangeLoop$|^Block$/;

export function listChildren(node?: SyntaxNode | null): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function insertProbes(
  code: Parsed,
  dialect: Dialect,
): { changes: Change[]; sites: Plan['sites'] } {
  const changes: Change[] = [];
  const sites: Plan['sites'] = [];

  /** Whether the grammar has lost its way in a node, other than inside a block. */
  const isDamaged = (node: SyntaxNode): boolean =>
    node.type.isError ||
    listChildren(node).some((one) => !dialect.blocks.includes(one.name) && isDamaged(one));

  function probe(from: number, after: SyntaxNode, scope: string, variables: Variable[]): void {
    const shown = [...new Map(variables.map((one) => [one.name, one])).values()];
    const names = [
      ...dialect.globals.map((name) => `:${name}`),
      ...shown.map((one) => `${one.scope}:${one.name}`),
    ];
    const text = dialect.probe(
      sites.length,
      shown.map(({ name, shownAs }) => shownAs ?? name),
    );
    changes.push({ from, text });
    sites.push({ site: `${sites.length}`, line: code.lineOf(after), scope, names });
  }

  const declare = (node: SyntaxNode, scope: string): Variable[] =>
    dialect.declare(node).map((variable) => ({ scope, ...variable }));

  /** A probe has the line of what has just run: the statement before it, or else the `owner`'s head. */
  function walkList(
    list: SyntaxNode[],
    owner: SyntaxNode,
    end: number,
    scope: string,
    outer: Variable[],
  ): void {
    let [last, variables, isSound] = [owner, outer, true];
    for (const node of list.filter(({ name }) => !/Comment$|^[{}]$/.test(name))) {
      const isStatement = STATEMENT.test(node.name) && node.name !== 'CaseStatement';
      if (isSound && isStatement && !isDamaged(node)) probe(node.from, last, scope, variables);
      isSound = !isDamaged(node) && node.name !== 'CaseStatement';
      if (isSound) walk(node, scope, variables);
      if (isSound) variables = [...variables, ...declare(node, scope)];
      last = node;
    }
    if (isSound && (last === owner || (dialect.canGoOn?.(last) ?? true)))
      probe(end, last, scope, variables);
  }

  function walk(node: SyntaxNode, outerScope: string | undefined, outer: Variable[]): void {
    const entered = dialect.enter(node, outer, outerScope ?? '');
    if (entered === false) return;
    const [scope, own] = entered ?? [outerScope, outer];
    const children = listChildren(node);
    if (scope !== undefined && dialect.blocks.includes(node.name)) {
      const isTop = !node.parent;
      // The grammar can take a list of values for a block.
      const isList = /[,=(]\s*$/.test(code.source.slice(Math.max(node.from - 80, 0), node.from));
      if (isTop || (children.at(-1)?.name === '}' && !isList))
        walkList(children, node.parent ?? node, isTop ? node.to : node.to - 1, scope, own);
      return;
    }
    let variables = own;
    for (const child of children) {
      const isBody =
        CONTROL.test(node.name) &&
        STATEMENT.test(child.name) &&
        child.name !== 'Declaration' &&
        child.prevSibling?.name !== '(' &&
        child.nextSibling?.name !== ')';
      if (scope !== undefined && isBody && !dialect.blocks.includes(child.name)) {
        changes.push({ from: child.from, text: '{' });
        walkList([child], node, child.to, scope, variables);
        changes.push({ from: child.to, text: '}' });
      } else walk(child, scope, variables);
      if (scope !== undefined) variables = [...variables, ...declare(child, scope)];
    }
  }

  walk(code.root, undefined, []);
  return { changes, sites };
}
