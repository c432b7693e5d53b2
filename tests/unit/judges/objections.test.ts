import { expect, test } from 'vitest';
import { review } from '../../../src/checker/objections.ts';
import { readChanged } from '../../../src/course/solutions.ts';
import { findJudge, JUDGES } from '../../../src/judges/registry.ts';
import { PROBLEMS } from '../../../src/problems/registry.ts';
import { widenLong } from '../../../src/runtimes/cpp/long.ts';
import { CODE_LANGUAGES } from '../../../src/runtimes/languages.ts';
import { readSource } from '../../../src/runtimes/uses.ts';

async function listRemarks(judge, language, text) {
  const source = await readSource(language, text);
  return review({ judge: findJudge(judge), source }, []).map(
    ({ message, line }) => `${message.key} ${line}`,
  );
}
const inJava = (body, name = 'Main') =>
  `public class ${name} { public static void main(String[] a) {\n${body} } }`;
const inCpp = (body) => `#include <bits/stdc++.h>\nint main() { ${body} }`;

test.each([
  [
    'swea',
    'python',
    'import math, sys as s\nfrom os.path import join\nopen(0)',
    'objection.banned 1,objection.banned 2,objection.banned 3',
  ],
  ['swea', 'python', '# import sys\nsys = "import sys"\ndef open(): pass\nopen()', ''],
  ['boj', 'python', 'import sys\nopen(0)', ''],
  ['boj', 'python', 'try: pass\nexcept A, B: pass', 'objection.newer 2'],
  ['boj', 'python', 'try: pass\nexcept (A, B): pass', ''],
  ['swea', 'python', 'while (n := 1): pass', 'objection.newer 1'],
  ['swea', 'python', 'def f(a: list[int]): pass', 'objection.newer 1'],
  ['swea', 'python', 'def f():\n  a: list[int] = []\nmatch = list[0]', ''],
  ['swea', 'python', 'from math import gcd, lcm', 'objection.newer 1'],
  ['boj', 'python', 'print(f"{d["a"]}")', 'finding.may-lack 1'],
  ['swea', 'python', 'print(f"#{d[\'a\']} {1 | 2}")', ''],
  ['boj', 'java', inJava('var n = 1;'), 'finding.submit-as 2'],
  ['codetree', 'java', inJava('var n = 1;'), 'finding.may-lack 2'],
  ['swea', 'java', inJava('var n = 1;', 'Solution'), 'objection.newer 2'],
  ['swea', 'java', inJava('new Comparator<>() {};', 'Solution'), 'objection.newer 2'],
  [
    'swea',
    'java',
    inJava('int var = 1, record = 2; record = var; new ArrayList<>();', 'Solution'),
    '',
  ],
  ['boj', 'java', inJava('record P(int r) {}'), 'objection.newer 2'],
  [
    'codetree',
    'java',
    inJava('record P(int r) {} Set<P> all;'),
    'finding.may-lack 2,doubt.order 2',
  ],
  ['boj', 'java', `class Fish {}\n${inJava('').replace('public class', 'class')}`, ''],
  ['boj', 'java', inJava('', 'Shark').replace('public class', 'class'), 'objection.class 1'],
  ['swea', 'cpp', inCpp('auto [a, b] = p;'), 'finding.may-lack 2'],
  ['swea', 'cpp', inCpp('std::ranges::sort(v);'), 'objection.newer 2'],
  ['swea', 'cpp', `int gcd(int a) {}\n${inCpp('int ranges = gcd(1);')}`, ''],
  ['boj', 'cpp', '#include <iostream>\nint main() { memset(a, 0, 4); }', 'doubt.include 2'],
  ['boj', 'cpp', inCpp('unordered_map<int, int> m; m[1] = 2;'), ''],
  [
    'boj',
    'cpp',
    inCpp('unordered_map<int, int> m; for (auto p : m) rand();'),
    'doubt.random 2,doubt.order 2',
  ],
  ['boj', 'js', 'a.toSorted(); a.at(-1);', 'objection.newer 1'],
  ['boj', 'js', 'function union() {} union(); Array.prototype.findLast = f; a.findLast();', ''],
  ['swea', 'js', '0', 'objection.language undefined'],
])('on %s, %s %j gets %j', async (judge, language, text, remarks) => {
  expect(`${await listRemarks(judge, language, text)}`).toBe(remarks);
});

test.each(JUDGES)('$id has no objection to our solutions', async ({ id, languages }) => {
  for (const { slug } of PROBLEMS)
    for (const code of CODE_LANGUAGES.filter((one) => languages[one.id])) {
      const remarks = await listRemarks(id, code.id, readChanged(slug, code, id));
      expect(remarks.filter((one) => !one.startsWith('finding.may-lack'))).toEqual([]);
    }
});

test('`long` is widened wherever its size shows, and nothing else is', () => {
  expect(widenLong('unsigned long a = 1UL + 2l + a%ld + LONG_MAX; scanf("%ld", atol(s));')).toBe(
    'unsigned long long a = 1ULL + 2LL + a%ld + LLONG_MAX; scanf("%lld", atoll(s));',
  );
  const wide =
    'long long longer = 1LL + x1l + LLONG_MAX; long double d = 1.5L; printf("%lld %lf");';
  expect(widenLong(wide)).toBe(wide);
});
