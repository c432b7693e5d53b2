import { ConstantType, type MethodRefInfo } from 'java-class-tools';
import type { Use } from '../../checker/uses.ts';
import type { Parsed } from '../syntax.ts';
import type { ClassFile } from './bytecode/class-file.ts';

/** In `since.gz`, which has the version that brought each method that Java 8 lacks. */
export const keyOf = (owner: string, signature: string): string =>
  `${owner}.${signature.replace(/\).*/, '')}`;

/** The program's calls of such methods, each at the first line that calls one by that name. */
export function listNewerMethods(
  code: Parsed,
  files: ClassFile[],
  table: Record<string, number | undefined>,
): Use[] {
  return files.flatMap((file) =>
    file.data.constant_pool.flatMap((constant, index): Use[] => {
      if (
        ![ConstantType.METHODREF, ConstantType.INTERFACE_METHODREF].some(
          (tag) => tag === constant?.tag,
        )
      )
        return [];
      const owner = file.className((constant as MethodRefInfo).class_index);
      const signature = file.signatureAt(index);
      const since = table[keyOf(owner, signature)];
      const [type, method] = [owner.replace(/.*[/$]/, ''), signature.split('(')[0]];
      const calls = since
        ? code.find('MethodName').filter((node) => code.textOf(node) === method)
        : [];
      const call = calls.find(({ parent }) => code.textOf(parent).startsWith(type)) ?? calls[0];
      return since && call
        ? [{ kind: 'newer', since, name: `${type}.${method}`, line: code.lineOf(call) }]
        : [];
    }),
  );
}
