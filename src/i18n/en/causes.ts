export const causes = {
  'cause.java-class':
    'Java could not find the class `{name}`. Compile it first, and run the command in the folder that has the `.class` file. A `package` line changes the class’s name, so remove it, as a judge requires.',
  'cause.java-main': 'The class `{name}` needs `public static void main(String[] args)`.',
  'cause.java-version':
    'The class was compiled by a newer Java than the one that runs it. Use `javac` and `java` from one JDK.',
  'cause.no-file': 'There is no file `{name}`. Check its name, and the folder that you are in.',
  'cause.spread':
    'Spreading a long array (`...`) into a call puts every item on the stack. Baekjoon gives Node a far larger one, so it may pass there. A loop is safe anywhere.',
  'cause.recursion':
    'The calls went too deep. The usual causes are a recursion that never reaches the case that ends it, and a search with no visited marks, which goes to and fro between two cells.',
  'cause.memory':
    'Something grew until memory ran out. The usual cause is a queue that takes the same cells again and again: mark each one as visited when it joins.',
  'cause.module':
    'There is no module `{name}`. Check the spelling: a judge has only the standard library.',
  'cause.global':
    '`{name}` is read before this function has given it a value. Set it first or, if you mean a variable outside the function, declare it `global`.',
  'cause.name':
    'Nothing is called `{name}` at that point. Check the spelling, and that it is set before it is used.',
  'cause.constant': 'A `const` cannot be given a new value. Declare it with `let`.',
  'cause.none':
    'A value that it needs is missing (`None` or `null`). Often a function has ended without a `return`, or a search has found nothing.',
  'cause.member':
    'That value has no `{name}` to use in this way. Check the spelling, capitals included, and what the value really is.',
  'cause.input':
    'It seems to read the input in another form than the one given. Compare what it reads with the input below, line by line.',
  'cause.empty': 'It takes an item from something that is empty. Test for that first.',
  'cause.index':
    'It seems to use an index outside its array: too big, or negative. Test the bounds before you index, and check what counts from 0 and what from 1.',
  'cause.key': 'The key `{name}` is not there. Test for it first.',
  'cause.division': 'It divides by zero, or takes a remainder by zero.',
  'cause.pointer':
    'It touched memory that is not its own. The usual causes are an index outside an array, and a recursion with no visited marks.',
  'cause.no-return':
    'A function that should return a value ended without one. Give every way through it a `return`.',
  'cause.status': 'It ended with status {name}. A judge takes anything but 0 for a crash.',
  'cause.scanf-s':
    '`{name}` belongs to Visual Studio, and a judge’s GCC does not have it. Use the same name without `_s`.',
  'cause.bare-main': 'Write `int main()`. GCC forgives a missing `int`, but our compiler does not.',
  'cause.void-main': 'Write `int main()`. In C++ only Visual Studio accepts `void main()`.',
  'finding.stray':
    'Line {line} goes out of bounds, with the index {index}. That can work here and fail on a judge. Test the bounds before you index.',
  'slow.baby-shark':
    'The usual cause is a separate search for each fish, or marking cells only when they leave the queue. One search from the shark finds every distance.',
  'slow.wizard-shark':
    'The usual cause is an entry for each fish. Fish in one cell that face one way move together, so 128 counters do the work of a million entries.',
  'cause.missing-file': 'It looks for the file `{name}`. Read standard input instead.',
  'cause.pypy': 'Only PyPy has `{name}`. Run your program with `pypy3`, or check it on the page.',
  'cause.braces': 'Your braces do not pair up. Every `{` needs its `}`.',
};
