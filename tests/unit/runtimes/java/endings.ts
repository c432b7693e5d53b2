import { describe, expect, test } from 'vitest';
import { isLibraryFault } from '../../../../src/runtimes/java/exceptions.ts';
import { build, runOurs } from '../../../support/java.ts';

const inMain = (code, before = '') =>
  `import java.util.*; ${before}\nclass Main { public static void main(String[] args) throws Exception {\n${code}\n} }`;

test('a compile error reads as javac prints it', async () => {
  expect(await build(inMain('\tint size = "2";\r\n  Math.mxa(1, 2);'))).toEqual({
    ok: false,
    isOurLimit: false,
    fault: { line: 3 },
    message: [
      'Main.java:3: error: incompatible types: String cannot be converted to int',
      '\tint size = "2";',
      '\t           ^',
      'Main.java:4: error: cannot find symbol',
      '  Math.mxa(1, 2);',
      '      ^',
      '  symbol:   method mxa(int,int)',
      '  location: class Math',
      '2 errors',
    ].join('\n'),
  });
});

test.for([
  ['a lost semicolon', inMain('int a'), /^Main\.java:3: error: ';' expected/, false],
  ['a mistyped import', inMain('', 'import java.utils.*;'), /java\.utils does not exist/, false],
  [
    'an unhandled exception',
    'class A { int a() { return System.in.read(); } }',
    /IOException/,
    false,
  ],
  [
    'a line after an annotation',
    'public class Sea {\n@A(\n1)\nint a = b; }',
    /^Sea\.java:4:/,
    false,
  ],
  [
    'two public classes',
    'public class A {}\npublic class B {}',
    /:2: error: class B is public/,
    false,
  ],
  ['no main', 'class Main {}', /no class has the method/, false],
  ["Java 25's main", 'class Main { void main() {} }', /no class has the method/, true],
  ["Java 25's lack of a class", 'void main() {}', /preview feature/, true],
  ["Java 8's free use of _", inMain('int _ = 1;'), /^Main\.java:3:/, true],
  ["Java 8's Pair", inMain('', 'import javafx.util.Pair;'), /javafx/, true],
  ['a missing method', inMain('Math.fma(1.0, 2, 3);'), /^Main\.java:3: .*Math\.fma/, true],
  ['a missing class', inMain('new SplittableRandom();'), /^Main\.java:3: .*SplittableRandom/, true],
  ['a method too long to check', inMain(`int[] a = {${'1,'.repeat(6000)}};`), /too long/, true],
  ['a crash of the compiler', inMain(`int a = ${'('.repeat(9e4)}1;`), /compiler failed/, true],
])('%s is refused', async ([, source, message, isOurLimit]) => {
  expect(await build(source)).toMatchObject({
    ok: false,
    message: expect.stringMatching(message),
    isOurLimit,
  });
});

test('each way to end is told apart', async () => {
  const thrown = (name, ...frames) =>
    expect.stringMatching(
      `^Exception in thread "main" java.${name}\n${frames.map((one) => `\tat ${one}\n`).join('')}$`,
    );
  const inSolve = ['Sea.solve\\(Sea.java:\\d+\\)', 'Sea.main\\(Sea.java:3\\)'];
  const cases = [
    ['System.out.print(7); System.exit(0);', { ending: 'finished', stdout: '7' }],
    ['System.exit(3);', { ending: 'crash', stderr: 'exit status 3' }],
    [
      'System.out.print(new int[-2]);',
      {
        ending: 'crash',
        fault: { line: 8 },
        stderr: thrown('lang.NegativeArraySizeException: -2', ...inSolve),
      },
    ],
    [
      'new ArrayDeque<>().pop();',
      {
        ending: 'crash',
        stderr: thrown(
          'util.NoSuchElementException',
          '(java.base/.*\n\tat )+Sea.solve.*',
          inSolve[1],
        ),
      },
    ],
    [
      'try { int a = 1 / args.length; } catch (Exception e) { e.printStackTrace(); }',
      {
        ending: 'finished',
        stderr: expect.stringMatching(/^java.lang.ArithmeticException: \/ by zero\n\tat Sea.solve/),
      },
    ],
    [
      'new Thread(() -> { throw new Error("late", new Error("cause")); }).start();',
      {
        ending: 'crash',
        stderr: expect.stringMatching(
          /Error: late\n\tat Sea.lambda[^]*\nCaused by: java.lang.Error: cause/,
        ),
      },
    ],
    ['System.out.print(new long[1 << 29]);', { ending: 'our-limit', exhausted: 'memory' }],
    ['System.out.print(new int[20000][20000]);', { ending: 'our-limit', exhausted: 'memory' }],
    [
      'System.out.printf("%e", 1.0);',
      { ending: 'our-limit', stderr: expect.stringContaining('UnknownFormat') },
    ],
    [
      'System.setIn(new FileInputStream("input.txt")); try (var out = new PrintWriter(new FileWriter("output.txt"))) { out.print(System.in.available()); }',
      { ending: 'finished', stdout: '', read: 'input.txt', wrote: 'output.txt' },
    ],
    [
      'System.out.print(new FileInputStream(FileDescriptor.in).available()); new FileWriter("log.txt").append("x").close();',
      { ending: 'finished', stdout: '1', wrote: 'log.txt' },
    ],
    [
      'Object cell = new Cell(1, 2); int c = switch (cell) { case Cell(int row, int column) when row > 0 -> column; default -> List.of(9).getLast(); }; System.out.print(c);',
      { ending: 'finished', stdout: '2' },
    ],
  ];
  const letter = (index) => String.fromCharCode(97 + index);
  const source = `\uFEFFimport java.io.*; import java.util.*;
class Other { public static void main(String[] args) {} }
public class Sea { public static void main(String[] args) throws Exception { solve(args, System.in.read()); }
  record Cell(int r, int c) {}
  static void solve(String[] args, int which) throws Exception {
${cases.map(([code], index) => `if (which == '${letter(index)}') { ${code} }`).join('\n')}
} }`;
  const outcomes = await runOurs(
    source,
    cases.map((_, index) => letter(index)),
  );
  cases.forEach(([code, expected], index) =>
    expect.soft(outcomes[index], code).toMatchObject(expected),
  );
});

test('`@Override` must override, and methods newer than Java 8 are listed', async () => {
  const withClass = (members) =>
    `${inMain('List.of(1); new ArrayDeque<>().pollFirst();')}\nclass Cell implements Comparable<Cell> {\n@Override public int compareTo(Cell other) { return 0; }\n${members} }`;
  expect(
    await build(withClass('@Override\npublic boolean equals(Cell other) { return true; }')),
  ).toMatchObject({ ok: false, isOurLimit: false, fault: { line: 7 } });
  const sound =
    '@Override public String toString() { return "" + new Thread() { @Override public void run() {} }; }';
  expect((await build(withClass(sound))).uses).toEqual([
    { kind: 'newer', since: 9, name: 'List.of', line: 3 },
  ]);
});

test('a package and a class may have Korean names', async () => {
  const source = `package 백준;
public class 아기상어 { public static void main(String[] args) { System.out.print(args[0]); } }`;
  const [{ stderr }] = await runOurs(source, ['']);
  expect(stderr).toContain('\tat 백준.아기상어.main(아기상어.java:2)');
});

describe('an exception is put down to the library', () => {
  test.for([
    ['NullPointerException', '', false],
    ['NullPointerException', 'java.util.StringTokenizer', false],
    ['NullPointerException', 'java.text.DecimalFormat', true],
    ['ArrayIndexOutOfBoundsException', 'java.util.Arrays', true],
    ['NoSuchMethodError', '', true],
    ['IllegalFormatConversionException', 'java.util.Formatter', false],
  ])('%s in %s: %s', ([type, thrower, isOurs]) => {
    expect(isLibraryFault({ type, thrower, hasMessage: false })).toBe(isOurs);
  });
});
