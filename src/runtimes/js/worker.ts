import type { Plan } from '../probes/plan.ts';
import { textNamed, type Answer } from '../sandbox/protocol.ts';
import type { Run } from '../sandbox/run.ts';
import { serve } from '../sandbox/serve.ts';
import { describeError, describeSyntax } from './errors.ts';
import { evaluate } from './evaluate.ts';
import { execute, reportUncaught, type Loaded } from './execution.ts';
import { prepareGlobals } from './globals.ts';
import { OVER, setUpLacking } from './node/lacking.ts';
import { parseProgram } from './parse.ts';
import { asCommonJs, rewrite } from './rewrite.ts';
import { createProbe } from './values.ts';

let restoreGlobals: () => void;
let program: Loaded;
let current: Run;
let plan: Plan | undefined;

self.addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  reportUncaught(current, program, event.reason);
});

/** Ends the run at once, so that the program cannot catch this and go on to a wrong answer. */
function reportLacking(name: string): never {
  const error = new Error(`Node has ${name}, but this page does not`);
  const [account, { line }] = describeError(program.source, error);
  current.end('our-limit', account, { line });
  throw OVER;
}

/** Refuses a program as the reader's fault only if both the parser and the engine do. */
async function load(source: string): Promise<Answer<'load'>> {
  const text = source.replace(/^#!/, '//');
  const parsed = parseProgram(text);
  const isValid = 'tree' in parsed;
  try {
    // Unlike a wrapper, this cannot be closed by a stray brace.
    if (!isValid) Function(text);
    const code = isValid ? rewrite(text, parsed) : asCommonJs(text);
    program = { source, makeMain: (await evaluate(code)) as Loaded['makeMain'] };
    return { ok: true };
  } catch (error) {
    if (isValid) return { ok: false, message: `${error}`, isOurLimit: true };
    const fault = { line: parsed.line };
    return { ok: false, message: describeSyntax(source, parsed), isOurLimit: false, fault };
  }
}

serve({
  start(files) {
    setUpLacking(JSON.parse(textNamed(files, 'node-names')), reportLacking);
    restoreGlobals = prepareGlobals();
    return null;
  },
  load(job) {
    plan = job.plan;
    return load(job.source);
  },
  run(run) {
    restoreGlobals();
    current = run;
    if (plan) Reflect.set(globalThis, '__probe', createProbe(run, plan));
    return execute(run, program);
  },
});
