import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { EXHAUSTIVE } from '../support/scope.ts';
import { FAULTS, FAULTY_SOURCE, lineOf } from './clang-programs.ts';
import { openWithApi, runAll, test } from './runtime-driver.ts';

test(
  "C++ gives the reader's line for strays and crashes, and no false stray",
  EXHAUSTIVE,
  async ({ runtimes: page }) => {
    const names = Object.keys(FAULTS);
    const inputs = names.map((name) => `${name} 0`);
    const outcomes = await runAll(page, 'cpp', FAULTY_SOURCE, inputs);
    expect(outcomes).toHaveLength(names.length);
    names.forEach((name, index) => {
      const expected = FAULTS[name][1](lineOf(name));
      expect.soft(outcomes[index], name).toMatchObject(expected);
      expect.soft(outcomes[index].strays, name).toEqual(expected.strays);
    });
  },
);

test(
  'C++ builds what g++ builds, from a precompiled header',
  EXHAUSTIVE,
  async ({ runtimes: page }) => {
    // The same includes throughout, so that one precompiled header serves.
    const HEAD = '#include <iostream>\n#include <set>\nusing namespace std;\n';
    async function run(code) {
      const ours = await runAll(page, 'cpp', HEAD + code, ['4']);
      const gcc = spawnSync('g++', ['-std=gnu++17', '-fsyntax-only', '-xc++', '-'], {
        input: HEAD + code,
      });
      const isTheirFault = ours.ok === false && !ours.isOurLimit;
      expect.soft(gcc.status, code).toBe(isTheirFault ? 1 : 0);
      return ours;
    }

    // Without the precompiled header, Clang would meet the poisoned word in <set>.
    const poisoned = `#pragma GCC poison multiset\n${HEAD}int main() {}`;
    expect(await runAll(page, 'cpp', poisoned, [''])).toMatchObject([{ ending: 'finished' }]);

    expect(
      await run(`int visit[1] = {3}, visit_, array[1], y1, count, index, read;
      void sort() { cin >> read; }
      int main() { sort(); cout << "visit " << visit[0] + read + array[0] + y1 + index + set<int>{1}.count(count); }`),
    ).toMatchObject([{ stdout: 'visit 7' }]);

    for (const [code, message, isOurLimit] of [
      ['int size; int main() { return size; }', /'size' is ambiguous/, false],
      ['int left; int main() { return left; }', /'left' is ambiguous/, false],
      ['int main() { int n; scanf_s("%d", &n); }', /undeclared identifier 'scanf_s'/, false],
      ['int main() { return __builtin_popcont(1); }', /__builtin_popcont/, false],
      ['int main() { return thread; }', /'thread'/, false],
      ['solve() {} int main() {}', /a type specifier is required/, false],
      ['main() {}', /a type specifier is required/, true],
      ['int main() { int n; cin >> n; int a[n] = {0}; }', /variable-sized/, true],
      ['int a = fin; int main() { int b[a] = {0}; }', /'fin'[^]*variable-sized/, false],
    ])
      expect
        .soft(await run(code), code)
        .toMatchObject({ ok: false, message: expect.stringMatching(message), isOurLimit });
    expect(await runAll(page, 'cpp', '\n#include <bits/stdc++.hh>')).toMatchObject({
      ok: false,
      message: expect.stringMatching(/^main\.cpp:2:10: fatal error/),
      isOurLimit: false,
    });
  },
);

test(
  "C shares C++'s download, and warns of an index that comes before its test",
  EXHAUSTIVE,
  async ({ page }) => {
    await openWithApi(page);
    const inside = 'y < 0 || y >= n || x < 0 || x >= n || dist[y][x] >= 0';
    const source = readFileSync('tests/programs/baby_table.c', 'utf8').replace(
      `${inside} || sea[y][x] > size`,
      `sea[y][x] > size || ${inside}`,
    );
    expect(await runAll(page, 'c', source, ['3\n0 0 1\n0 0 0\n0 9 0\n'])).toEqual([
      { ending: 'finished', stdout: '3\n', stderr: '', strays: [{ line: 21, index: -1 }] },
    ]);

    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    const noMarks = readFileSync('tests/programs/no_marks.cpp', 'utf8');
    expect(await runAll(page, 'cpp', noMarks, ['2'])).toMatchObject([
      { exhausted: 'stack', stderr: 'main.cpp:3: runtime error: stack overflow in dfs' },
    ]);
    expect(fetched.join()).toContain('/runtimes/compiler');
    expect(fetched.join()).not.toContain('/runtimes/llvm');
  },
);

test('C++ breaks ties, and holds a `long`, as g++ does', EXHAUSTIVE, async ({ runtimes: page }) => {
  const source = `#include <bits/stdc++.h>
    using namespace std;
    struct Fish { int key, id; bool operator<(const Fish &other) const { return key < other.key; } };
    int byKey(const void *a, const void *b) { return ((Fish *)a)->key - ((Fish *)b)->key; }
    int main() {
      for (int n : {0, 1, 3, 5, 16, 17, 40, 300}) {
        vector<Fish> v;
        priority_queue<Fish> heap;
        for (int i = 0; i < n; i++) v.push_back({i * i * 7 % 11 % 4, i}), heap.push(v[i]);
        deque<Fish> d(v.begin(), v.end());
        sort(d.begin(), d.end());
        qsort(v.data(), n, sizeof(Fish), byKey);
        for (int i = 0; i < n; i++, heap.pop()) printf("%d %d %d,", d[i].id, v[i].id, heap.top().id);
      }
      vector<bool> bits{true, false, true};
      sort(bits.rbegin(), bits.rend());
      long key = 1L << 40;
      printf("%ld %d %d", max(key, 0L), (int)sizeof(long), (int)bits[2]);
    }`;
  const binary = test.info().outputPath('ties');
  spawnSync('g++', ['-o', binary, '-xc++', '-'], { input: source });
  const [{ stdout }] = await runAll(page, 'cpp', source, ['']);
  expect(stdout).toBe(`${spawnSync(binary).stdout}`);
});
