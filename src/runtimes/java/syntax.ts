import { parser } from '@lezer/java';
import { applyChanges, parseWith, type Parsed } from '../syntax.ts';

/** The grammar takes these for keywords everywhere, though they are so only in a module's declaration. */
const MODULE_WORDS = /\b(to|open|opens|module|with|uses|provides|requires|exports|transitive)\b/g;

export const parseJava = (source: string): Parsed =>
  parseWith(
    parser,
    source,
    source.replace(MODULE_WORDS, (word) => word.toUpperCase()),
  );

/** This build of javac crashes on any annotation. Every line and column stays where it was. */
export function withoutAnnotations({ source, find, textOf }: Parsed): string {
  const blanks = find('Annotation', 'MarkerAnnotation')
    .filter(
      ({ parent }) =>
        !parent?.name.startsWith('Element') && parent?.name !== 'AnnotationArgumentList',
    )
    .map((node) => ({ from: node.from, to: node.to, text: textOf(node).replace(/./g, ' ') }));
  return applyChanges(source, blanks);
}
