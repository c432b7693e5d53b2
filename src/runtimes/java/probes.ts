import type { SyntaxNode } from '@lezer/common';
import { insertProbes, listChildren, type Dialect, type Variable } from '../probes/insert.ts';
import type { Plan, Probed } from '../probes/plan.ts';
import { applyChanges, type Change } from '../syntax.ts';
import { parseJava } from './syntax.ts';

const PROBE = 'org.teavm.school.Probe';
/** The library calls these, and may do so while a value is being shown. */
const CALLED_BACK = /^(compareTo|compare|equals|hashCode|toString)$/;

export function addProbes(source: string): Probed {
  const code = parseJava(source);
  const { find, textOf } = code;
  const nameOf = (node: SyntaxNode): string => textOf(node.getChild('Definition'));
  const has = (node: SyntaxNode, modifier: string): boolean =>
    !!node.getChild('Modifiers')?.getChild(modifier);
  const listFields = (type: SyntaxNode, isStatic: boolean): string[] =>
    (type.lastChild?.getChildren('FieldDeclaration') ?? [])
      .filter((field) => has(field, 'static') === isStatic)
      .flatMap((field) => field.getChildren('VariableDeclarator').map(nameOf));

  // `Probe.java` knows the first by its place.
  const shapes: Plan['shapes'] = [{ type: 'Point', fields: ['x', 'y'] }];
  const types = find('ClassDeclaration', 'RecordDeclaration');
  const additions = types.flatMap((type): Change[] => {
    const body = type.lastChild;
    if (body?.lastChild?.name !== '}') return [];
    const components =
      type.getChild('RecordHeader')?.getChildren('RecordComponent').map(nameOf) ?? [];
    const fields = [...components, ...listFields(type, false)];
    const shape = shapes.push({ type: nameOf(type), fields }) - 1;
    const joining = type.getChild('SuperInterfaces') ? ',' : ' implements';
    const statics = `static void __statics() { ${PROBE}.see(new Object[] {${listFields(type, true)}}); }`;
    return [
      { from: body.from, text: `${joining} ${PROBE}.Shown ` },
      {
        from: body.to - 1,
        text: `public void __show() { ${PROBE}.record(${shape}, new Object[] {${fields}}); } ${statics}`,
      },
    ];
  });
  // Only a class at the top, or one step inside it, can be named from anywhere.
  const pathOf = (type: SyntaxNode): string[] => {
    const outer = type.parent?.parent;
    return [...(outer ? [nameOf(outer)] : []), nameOf(type)];
  };
  const holders = types.filter(
    (type) =>
      listFields(type, true).length > 0 &&
      !type.parent?.parent?.parent?.parent &&
      !has(type, 'private'),
  );
  const showStatics = holders.map((type) => `${pathOf(type).join('.')}.__statics();`).join(' ');

  // Java refuses to read a variable that may have no value yet.
  const unset = find('LocalVariableDeclaration').flatMap((declaration) =>
    declaration.getChildren('VariableDeclarator').flatMap((one): Change[] => {
      if (one.getChild('AssignOp') || has(declaration, 'final')) return [];
      const type = one.getChild('Dimension') ? '' : textOf(declaration.getChild('PrimitiveType'));
      return [{ from: one.to, text: type === 'boolean' ? '=false' : type ? '=0' : '=null' }];
    }),
  );

  function declare(node: SyntaxNode): Variable[] {
    if (/^(FormalParameters|ForSpec)$/.test(node.name)) return listChildren(node).flatMap(declare);
    if (node.name === 'Definition')
      return node.parent?.name === 'ForSpec' ? [{ name: textOf(node) }] : [];
    if (node.name === 'FormalParameter') return [{ name: nameOf(node) }];
    if (node.name !== 'LocalVariableDeclaration') return [];
    const set = node
      .getChildren('VariableDeclarator')
      .filter((one) => one.getChild('AssignOp') || !has(node, 'final'));
    return set.map((one) => ({ name: nameOf(one) }));
  }

  function canGoOn(node: SyntaxNode): boolean {
    if (node.name === 'Block')
      return listChildren(node)
        .filter(({ name }) => !/Comment$|^[{}]$/.test(name))
        .slice(-1)
        .every(canGoOn);
    if (node.name === 'IfStatement')
      return (
        !node.getChild('else') ||
        listChildren(node)
          .filter(({ name }) => /Statement$|^Block$/.test(name))
          .some(canGoOn)
      );
    if (/^(While|For)Statement$/.test(node.name))
      return !/^(while\s*\(\s*true\s*\)|for\s*\([^;]*;\s*(true)?\s*;)/.test(textOf(node));
    return /^(ExpressionStatement|LocalVariableDeclaration|EnhancedForStatement)$/.test(node.name);
  }

  const dialect: Dialect = {
    blocks: ['Block'],
    globals: holders.flatMap((type) => listFields(type, true)),
    enter(node) {
      if (/^(LambdaExpression|ConstructorDeclaration|StaticInitializer)$/.test(node.name))
        return false;
      if (node.name !== 'MethodDeclaration') return undefined;
      const name = nameOf(node);
      return (
        !CALLED_BACK.test(name) && [name, has(node, 'static') ? [] : [{ name: 'this', scope: '' }]]
      );
    },
    declare,
    canGoOn,
    probe: (site, shown) =>
      `if (${PROBE}.reach(${site})) { ${showStatics} ${PROBE}.see(new Object[] {${shown}}); } `,
  };
  const { changes, sites } = insertProbes(code, dialect);
  return {
    source: applyChanges(source, [...unset, ...changes, ...additions]),
    plan: { sites, shapes },
  };
}
