import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import { insertProbes, listChildren, type Dialect, type Variable } from '../probes/insert.ts';
import type { Probed } from '../probes/plan.ts';
import { applyChanges, parseWith } from '../syntax.ts';

const FUNCTION = /^(FunctionDeclaration|FunctionExpression|ArrowFunction|MethodDeclaration)$/;
const DECLARING =
  /^(VariableDeclaration|ParamList|For(Of|In)?Spec|(Array|Object)Pattern|PatternProperty)$/;

export function addProbes(source: string): Probed {
  const code = parseWith(parser, source);
  const { textOf } = code;

  function declare(node: SyntaxNode): Variable[] {
    if (!DECLARING.test(node.name)) return [];
    return listChildren(node).flatMap((one) => {
      const isFunction = FUNCTION.test(one.nextSibling?.nextSibling?.name ?? '');
      return one.name === 'VariableDefinition' && !isFunction
        ? [{ name: textOf(one) }]
        : declare(one);
    });
  }

  const dialect: Dialect = {
    blocks: ['Script', 'Block'],
    globals: [],
    enter(node, outer, scope) {
      // A function sees what is declared below it too.
      if (node.name === 'Script')
        return [
          '',
          listChildren(node)
            .flatMap(declare)
            .map((one) => ({ ...one, scope })),
        ];
      if (!FUNCTION.test(node.name)) return undefined;
      const name =
        node.getChild('VariableDefinition') ??
        node.getChild('PropertyDefinition') ??
        node.prevSibling?.prevSibling;
      const self = node.name === 'MethodDeclaration' ? [{ name: 'this', scope: '' }] : [];
      return [name?.name.endsWith('Definition') ? textOf(name) : scope, [...outer, ...self]];
    },
    declare,
    // Each is read in a function, since one that has no value yet throws.
    probe: (site, shown) => `;__probe(${site}, () => [${shown.map((name) => `() => ${name}`)}]);`,
  };
  const { changes, sites } = insertProbes(code, dialect);
  return { source: applyChanges(source, changes), plan: { sites, shapes: [] } };
}
