// In WebAssembly `long` has 4 bytes, and on every judge 8. So the program is given `long long`.
import { applyChanges } from '../syntax.ts';
import { parseCpp } from './syntax.ts';

const TYPE = /\blong(?:\s+(?:unsigned\s+|signed\s+|int\s+)?long|\s+double)?\b/g;
const LITERAL = /(?<![\w.])(0x[\da-f]+|\d+)(?:(u?)l|l(u))\b/gi;
const NAME = /\b(U?)(LONG_M(?:AX|IN))\b|\b(sto|stou|ato|strto|strtou)l(?=\s*\()/g;

/** Every line stays where it was. */
export function widenLong(source: string): string {
  const code = parseCpp(source);
  const formats = code.find('String').map((node) => ({
    from: node.from,
    to: node.to,
    text: code.textOf(node).replace(/(%[-\d]*)l([dux])/g, '$1ll$2'),
  }));
  return applyChanges(source, formats)
    .replace(TYPE, (type) => (type === 'long' ? 'long long' : type))
    .replace(LITERAL, '$1$2$3LL')
    .replace(NAME, (_, sign, limit, stem) => (limit ? `${sign}L${limit}` : `${stem}ll`));
}
