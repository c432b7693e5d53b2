// Finds the line of the reader's program that a wrong value comes from.
import type { Role } from './follower.ts';
import { printPath, takeApart } from './parts.ts';
import type { RecordedStep } from './recording.ts';
import type { View } from './views.ts';

/** A test is taken to guard a line at most this far below it. */
const LONGEST_GUARD = 3;

export interface Suspect {
  /** Given for a table. */
  role?: Role;
  view: View;
  /** What it had, and should have had. */
  seen: string;
  right: string;
  side: number;
  chapter: number;
}

/** Whether a step only enters a function, whose parameters are then passed and not written. */
const isCall = (steps: RecordedStep[], step: RecordedStep): boolean =>
  steps[steps.indexOf(step) - 1]?.scope !== step.scope &&
  steps.every(({ scope, line }) => scope !== step.scope || line >= step.line);

/**
 * The step at which the wrong part of the value was last written. A table that was handed over
 * whole is followed back into the variable that it came from. Steps before `since` only show
 * what was already there, so that a variable coming back into scope is not taken to be written.
 */
export function findWrite(
  steps: RecordedStep[],
  suspect: Suspect,
  since = 0,
): RecordedStep | undefined {
  const { role, view, seen, right, side, chapter } = suspect;
  const visible = steps
    .map((step) => ({ step, value: view.read(takeApart(step.variables), side, chapter) }))
    .filter(({ step }) => view.paths.every((path) => takeApart(step.variables).has(path)));
  const findChange = (focus: (value?: string) => unknown): number =>
    visible.findLastIndex(
      ({ value }, at) => at > 0 && focus(value) !== focus(visible[at - 1].value),
    );
  const whole = findChange((value) => value);
  // A variable that comes into being with the value was written then.
  const born = visible[0]?.step === steps[0] ? undefined : visible[0]?.step;
  const arrival = whole < 0 ? born : visible[whole].step;
  if (!arrival || arrival.index < since) return undefined;
  if (!role?.findWrongPart) return arrival;

  const before = steps.slice(0, steps.indexOf(arrival));
  const [source] = role
    .propose(takeApart(before.at(-1)?.variables ?? {}), seen, side, chapter)
    .filter(({ reading }) => reading === view.reading);
  const origin = source && findWrite(before, { ...suspect, view: source }, since);
  const part = visible[findChange(role.findWrongPart(right, seen))]?.step;
  if (origin && !isCall(steps, origin)) return origin;
  return part && part.index >= since ? part : arrival;
}

/** For a variable that should have changed and did not: the test before the one line that changes it. */
export function findIdleTest(
  steps: RecordedStep[],
  { paths }: View,
  lines: string[],
): number | undefined {
  const name = printPath(paths[0]).match(/\w+(?=\W*$)/)?.[0];
  const variable = `[\\w.]*\\b${name}\\b(\\[[^\\]]*\\])*`;
  const raises = new RegExp(
    `${variable}\\s*(\\+\\+|--|[+-]=|=\\s*${variable}\\s*[+-])|(\\+\\+|--)${variable}`,
  );
  const [raising, another] = lines.flatMap((text, index) => (raises.test(text) ? [index + 1] : []));
  if (!raising || another) return undefined;
  const tests = steps
    .map(({ line }) => line)
    .filter(
      (line) =>
        line <= raising && line >= raising - LONGEST_GUARD && /\bif\b/.test(lines[line - 1]),
    );
  return tests.length > 0 ? Math.max(...tests) : undefined;
}
