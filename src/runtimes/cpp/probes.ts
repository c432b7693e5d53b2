import type { SyntaxNode } from '@lezer/common';
import { insertProbes, listChildren, type Dialect, type Variable } from '../probes/insert.ts';
import type { Plan, Probed } from '../probes/plan.ts';
import { applyChanges, type Change, type Parsed } from '../syntax.ts';
import { parseCpp } from './syntax.ts';

const DECLARATOR =
  /^((Init|Array|Pointer|Reference|StructuredBinding)Declarator|(Field)?Identifier)$/;
const SPELT: Record<string, string> = { and: '&&', or: '||', not: '!' };

/** The same text, with what the grammar misreads written otherwise, in as many characters. */
function mask(source: string): string {
  const blank = (text: string, start = ''): string =>
    start + text.slice(start.length).replace(/./g, ' ');
  let masked = source
    .replace(/\b(and|or|not)\b/g, (word) => SPELT[word].padEnd(word.length))
    // A field's first value, before a comma.
    .replace(/(?<=\w *)= *-?\w+(?= *,)/g, (text) => blank(text))
    // Values in braces after a name, which would be taken for a block.
    .replace(
      /(?<=[\w\]] *)(?<!\b(else|do|try|const|mutable) *|\) *-> *\w+ *)\{([^;{}]|\{[^;{}]*\})*\}/g,
      (text) => blank(text),
    )
    // A semicolon after a constructor's body.
    .replace(/^(\s*\w+ *\([^()]*\)[^;{}=]*\{[^{}]*\}\s*);/gm, '$1 ');
  const loops = ['for'];
  for (const [, name, takes, body] of source.matchAll(/^\s*#\s*define\s+(\w+)(\(.*?\))?(.*)/gm)) {
    const call = new RegExp(
      `(?<!^\\s*#.*)\\b${name}\\b${takes ? '\\s*\\((?:[^()]|\\([^()]*\\))*\\)' : ''}`,
      'gm',
    );
    if (loops.includes(/\w+/.exec(body)?.[0] ?? '') && /\)\s*$/.test(body)) {
      loops.push(name);
      // A label too can go before a statement, and is shorter.
      masked = masked.replace(call, (text) => blank(text, text.length < 5 ? 'a:' : 'if(1)'));
    } else if (/;\s*$/.test(body))
      masked = masked.replace(call, (text) => blank(text, 'a').replace(/.$/, ';'));
  }
  return masked;
}

/** The variables that a declaration, or a loop over a range, declares. */
function listDeclared(code: Parsed, node: SyntaxNode, isLocal: boolean): Variable[] {
  const { textOf } = code;
  function listNames(part: SyntaxNode, sizes: string[] = []): Variable[] {
    const inner = listChildren(part).filter(({ name }) => DECLARATOR.test(name));
    if (part.name === 'StructuredBindingDeclarator') return inner.flatMap((one) => listNames(one));
    if (part.name === 'ArrayDeclarator')
      return listNames(inner[0], [/\[([^[]*)\]$/.exec(textOf(part))?.[1].trim() ?? '', ...sizes]);
    if (inner[0]) return listNames(inner[0], sizes);
    const name = textOf(part);
    const lengthOf = (array: string): string => `sizeof ${array} / sizeof ${array}[0]`;
    // A parameter has lost its first size. With none given, it is taken for a square.
    if (node.name === 'ParameterDeclaration' && sizes.length > 0)
      return sizes[0] || sizes[1]
        ? [{ name, shownAs: `__shark::span(${name}, ${sizes[0] || sizes[1]})` }]
        : [];
    // No template takes an array whose size is known only as it runs.
    if (!isLocal || sizes.every((size) => !/[a-z]/i.test(size))) return [{ name }];
    if (sizes.length === 1) return [{ name, shownAs: `__shark::span(${name}, ${lengthOf(name)})` }];
    const shownAs = `__shark::grid(${name}[0], ${lengthOf(name)}, ${lengthOf(`${name}[0]`)})`;
    return sizes.length === 2 ? [{ name, shownAs }] : [];
  }
  // In a function, `vector<int> row(n)` declares no function.
  const isVariable = ({ name }: SyntaxNode): boolean =>
    DECLARATOR.test(name) || (isLocal && name === 'FunctionDeclarator');
  const parts = listChildren(node)
    .filter(isVariable)
    .filter((part) => isLocal || !/^[\s*&]+\w+\s*\(/.test(textOf(part)));
  return parts
    .filter(
      ({ prevSibling }) =>
        node.name !== 'OptionalParameterDeclaration' ||
        !textOf(prevSibling).match(/^\w+$/) ||
        /Type|Specifier/.test(prevSibling?.name ?? ''),
    )
    .flatMap((part) => listNames(part));
}

/** Gives each struct a member that lists its fields. */
function describeStructs(code: Parsed, shapes: Plan['shapes']): Change[] {
  return code.find('FieldDeclarationList').flatMap((body) => {
    const { parent } = body;
    if (!parent || parent.name === 'UnionSpecifier' || body.lastChild?.name !== '}') return [];
    const fields = body
      .getChildren('FieldDeclaration')
      .flatMap((one) => listDeclared(code, one, false))
      .map(({ name }) => name);
    const type = code.textOf(
      parent.getChild('TypeIdentifier') ?? parent.parent?.getChild('TypeIdentifier'),
    );
    const values = [shapes.push({ type, fields }) - 1, ...fields.map((name) => `this->${name}`)];
    return [
      {
        from: body.to - 1,
        text: ` public: void __shark_show() const { __shark::showAll(__shark::RECORD, ${values}); }`,
      },
    ];
  });
}

/** Global variables, with those that follow a struct's closing brace, which the grammar takes for a statement. */
function listGlobals(code: Parsed): string[] {
  return listChildren(code.root).flatMap((node) => {
    if (node.name === 'Declaration') return listDeclared(code, node, false).map(({ name }) => name);
    const followsStruct =
      node.name === 'ExpressionStatement' &&
      /^(Struct|Class)Specifier$/.test(node.prevSibling?.name ?? '');
    return followsStruct ? (code.textOf(node).match(/(?<=^|, *)\w+/g) ?? []) : [];
  });
}

export function addProbes(source: string): Probed {
  const code = parseCpp(mask(source));
  const { textOf } = code;
  const globals = [...new Set(listGlobals(code))];
  const dialect: Dialect = {
    blocks: ['CompoundStatement'],
    globals,
    enter(node, outer, scope) {
      const isLambda = node.name === 'LambdaExpression';
      if (node.name !== 'FunctionDefinition' && !isLambda) return undefined;
      const head = source.slice(node.from, node.getChild('CompoundStatement')?.from);
      if (
        /\b(constexpr|operator)\b/.test(head) ||
        (isLambda && node.parent?.name === 'ArgumentList')
      )
        return false;
      const name = isLambda
        ? (textOf(node.parent?.firstChild).match(/^\w+$/)?.[0] ?? scope)
        : (/(\w+)\s*\(/.exec(head)?.[1] ?? '');
      const isMethod = node.parent?.name === 'FieldDeclarationList';
      // A constructor has no result.
      if (isMethod && node.firstChild?.name === 'FunctionDeclarator') return false;
      const list = code.find('ParameterList').find(({ from }) => from >= node.from);
      const parameters = listChildren(list && list.to <= node.from + head.length ? list : null)
        .flatMap((one) => listDeclared(code, one, false))
        .map((one) => ({ ...one, scope: name }));
      const self =
        isMethod && !/\b(static|friend)\b/.test(head)
          ? [{ name: 'this', shownAs: '*this', scope: '' }]
          : [];
      return [name, [...(head.startsWith('[&]') ? outer : []), ...self, ...parameters]];
    },
    declare(node) {
      if (node.name === 'Declaration') return listDeclared(code, node, true);
      // What follows the type, in a loop over a range.
      const isItem =
        node.parent?.name === 'ForRangeLoop' &&
        DECLARATOR.test(node.name) &&
        /^\s*:/.test(source.slice(node.to));
      return isItem ? (textOf(node).match(/\w+/g) ?? []).map((name) => ({ name })) : [];
    },
    probe: (site, shown) =>
      `if ((__shark::width = __shark::reach(${site}))) __shark::see(${shown}); `,
  };
  const shapes: Plan['shapes'] = [];
  const { changes, sites } = insertProbes(code, dialect);
  // It runs only on tiny inputs, so a quick build is worth more than quick code.
  const [first] = code.root.getChildren('FunctionDefinition');
  const quick = { from: first?.from ?? 0, text: '_Pragma("clang optimize off") ' };
  const ending = `\nvoid __shark::globals() { ${globals.map((name) => `show(::${name});`).join(' ')} }\n`;
  return {
    source: applyChanges(source, [quick, ...describeStructs(code, shapes), ...changes]) + ending,
    plan: { sites, shapes },
  };
}
