// Our library's headers include one another far more than GCC's do. So a global `visit` or `count`
// would clash here alone.

/** Names, and the headers that declare them in GCC. */
const DECLARED_BY = Object.entries({
  'y0 y1 j0 j1 jn yn pow sqrt exp log round floor remainder': 'cmath math.h',
  'index memset memcpy strlen strcmp strcpy': 'cstring string.h memory.h',
  'time clock': 'ctime time.h iostream',
  'div abs random free': 'cstdlib stdlib.h iostream cmath math.h algorithm string functional',
  'count sort search rotate reverse merge unique sample partition replace': 'algorithm functional',
  'transform generate shuffle max_element min_element next_permutation': 'algorithm functional',
  find: 'algorithm functional iostream',
  remove: 'algorithm functional iostream cstdio stdio.h string',
  'size data empty': 'vector iostream queue deque stack list map set string array functional',
  'left right fixed dec': 'iostream',
  hash: 'functional iostream vector queue string',
  'apply ignore tie': 'tuple map functional',
  'bind function': 'functional',
  'queue priority_queue': 'queue',
  array: 'array map tuple functional',
  bitset: 'bitset',
  deque: 'deque queue stack',
  exchange: 'utility',
  optional: 'optional',
  ratio: 'ratio',
  stack: 'stack',
  vector: 'vector queue functional',
  visit: 'variant',
}).flatMap(([names, headers]) =>
  names.split(' ').map((name) => ({ name, headers: headers.split(' ') })),
);

/** The reader's names that the compiler's `message` objects to, and GCC would not. */
export function findClashes(included: string[], message: string): string[] {
  if (included.includes('bits/stdc++.h')) return [];
  return DECLARED_BY.filter(({ headers }) => !headers.some((one) => included.includes(one)))
    .map(({ name }) => name)
    .filter((name) => new RegExp(`'${name}' (is ambiguous|as different kind)`).test(message));
}

/** The reader's globals, such as `read`, that our C library calls by name and a judge's does not. */
export const findLinkClashes = (message: string): string[] =>
  [...message.matchAll(/(?:symbol type mismatch|duplicate symbol): (\w+)/g)].map(
    ([, name]) => name,
  );

/** Names that programs often use without their header, each with those that surely bring it in. */
const NEEDS = Object.entries({
  'memset memcpy': 'cstring string.h memory.h',
  'sort min_element max_element next_permutation': 'algorithm',
  'sqrt pow': 'cmath math.h',
  vector: 'vector queue',
  'tuple tie make_tuple': 'tuple map',
});

/** Which headers include one another differs between versions of GCC, so this is only a doubt. */
export function findMissingHeader(included: string[], name: string): string | undefined {
  const headers = NEEDS.find(([names]) => names.split(' ').includes(name))?.[1].split(' ');
  const isThere = included.some((one) => one === 'bits/stdc++.h' || headers?.includes(one));
  const isC = included.every((one) => one.endsWith('.h'));
  return isThere ? undefined : headers?.find((one) => !isC || one.endsWith('.h'));
}
