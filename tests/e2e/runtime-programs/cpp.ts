import { branches, ends, exhausts, sum, sumFromFile } from './cases.ts';

const CPP = {
  loop: ends('time-limit', 'for (volatile int i = 0;;) i = 1;'),
  scanf: sum('scanf("%d %d", &a, &b); printf("%d\\n", a + b + runs++);'),
  cin: sum('cin >> a >> b; cout << a + b + runs++ << endl; exit(0);'),
  gnu: sum('cout << __gcd(14, 21) * __lg(2) * __gcd(1LL, 5LL) << "\\n";'),
  longDouble: sum('printf("%.0Lf\\n", 7.0L);'),
  guarded: sum('try { cout << stoi("7") << "\\n"; } catch (const exception &) {}'),
  freopen: sumFromFile(
    'freopen("input.txt", "r", stdin); scanf("%*s %d %d", &a, &b); printf("%d\\n", a + b);',
  ),
  ifstream: sumFromFile(
    'ifstream in("../input.txt"); in >> name >> a >> b; cout << a + b << "\\n";',
  ),
  flood: ends('flood', 'for (;;) puts("shark shark shark shark shark shark shark shark");'),
  status: ends('crash', 'return 3;', /exit status 3/),
  assertion: ends('crash', 'assert(runs == 1);', /^main\.cpp:\d+: .*runs == 1/),
  division: ends('crash', 'cin >> a >> b; cout << b / (a - 3);', /^main\.cpp:\d+: .*by zero/),
  thrown: ends('our-limit', 'try { throw 1; } catch (int) {}'),
  caught: ends('our-limit', 'try { stoi("x"); } catch (...) {}'),
  recursion: exhausts('stack', 'cout << deep(1e8);'),
  wideFrames: exhausts('stack', 'cout << wide(1e4);'),
  memory: exhausts('memory', 'for (;;) kept = new char[1 << 27];'),
};

export const cpp = {
  endless: 'int main() { for (volatile int i = 0;;) i = i + 1; }',
  refusals: [
    ['int main() {\n  return fin;\n}', /main\.cpp:2:10: error/, false],
    ['#include <ext/pb_ds/assoc_container.hpp>', /pb_ds/, true],
  ],
  cases: CPP,
  source: `#include <bits/stdc++.h>
using namespace std;
int runs, a, b;
char *volatile kept;
int deep(int n) { volatile int below = n ? deep(n - 1) : 0; return below; }
int wide(int n) { volatile char pad[1 << 20]; pad[n] = 1; return n ? wide(n - 1) + pad[n] : 0; }
int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  string name;
  cin >> name;
${branches(CPP, (name, code) => `if (name == "${name}") { ${code} }`)}
}`,
};
