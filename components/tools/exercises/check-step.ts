import type { Finding } from '../../../src/checker/findings.ts';
import { showOwnSearch } from '../../../src/checker/follow/follow.ts';
import { createAttempt, isRight } from '../../../src/checker/trial.ts';
import type { Verdict } from '../../../src/checker/verdict.ts';
import type { Exercise } from '../../../src/course/workbook.ts';
import { say } from '../../../src/i18n/message.ts';
import type { Problem } from '../../../src/problems/problem.ts';
import type { Subject } from '../checker/prepare.ts';
import { checkSuite } from '../checker/tasks.ts';
import type { Means, Task } from '../checker/use-job.ts';

interface Attempt extends Subject {
  problem: Problem;
  exercise: Exercise;
  lessons: string[];
  rules: string[];
  joinsOthers: boolean;
}

/** What we can add, knowing which part of the program is the reader's. */
function adviseOn({ kind, headline, notes }: Verdict): Finding[] {
  const isOutside = kind === 'crash' && !headline.line;
  const advice = [
    isOutside && say('write.crash-outside'),
    headline.type === 'endless' && say('write.endless'),
  ];
  // The usual causes of a crash in our code are not the reader's.
  const isTheirs = (note: Finding): boolean =>
    !isOutside || (note.type === 'cause' && note.cause === 'none');
  return [
    ...advice.flatMap((message): Finding[] => (message ? [{ type: 'advice', message }] : [])),
    ...notes.filter(isTheirs),
  ];
}

/** A variable of the function's own that hides a given one, if the input passes once it does not. */
async function findHidden(attempt: Attempt, input: unknown, means: Means): Promise<Finding[]> {
  const {
    problem,
    exercise,
    language: { exercises },
    source,
  } = attempt;
  if (!exercises) return [];
  const hidden = exercise.names
    .map(([name]) => name)
    .filter((name) => /^\w+$/.test(name) && exercises.unhide(source, name) !== source);
  if (hidden.length === 0) return [];
  const program = await means.prepare({
    ...attempt,
    source: hidden.reduce(exercises.unhide, source),
  });
  const isMended = program.ok && isRight(await createAttempt({ ...program, problem })(input));
  return isMended
    ? hidden.map((name) => ({ type: 'advice', message: say(exercises.hidingNote, { name }) }))
    : [];
}

/** Only this step's code is the reader's, so only its lessons and its mistakes are named. */
function keepToStep(verdict: Verdict, attempt: Attempt): Verdict {
  const { following, diagnosis } = verdict;
  const isOwn = diagnosis?.mistakes.every(({ rule }) => attempt.rules.includes(rule));
  // A step that calls the other functions can leave any of them out.
  const lessons = attempt.joinsOthers ? following?.parting?.lessons : undefined;
  const returnsNothing = /(^|\n)(None|undefined)$/.test(verdict.shown?.stdout ?? '');
  return {
    ...verdict,
    headline: returnsNothing
      ? { type: 'advice', message: say('write.no-return') }
      : verdict.headline,
    diagnosis: isOwn && diagnosis?.mistakes.length ? diagnosis : undefined,
    notes: adviseOn(verdict),
    following: following?.parting && {
      ...following,
      parting: { ...following.parting, lessons: lessons ?? attempt.lessons },
    },
  };
}

/** The usual check, told as being about this step. */
export function checkStep(name: string, attempt: Attempt): Task {
  const runSuite = checkSuite(attempt.problem, name);
  return async (run, means) => {
    const tell = (early: Verdict): void => means.tell(keepToStep(early, attempt));
    const verdict = await runSuite(run, { ...means, tell });
    tell(verdict);
    const [input] = verdict.shown?.cases ?? [];
    const isDrawn = attempt.exercise.lines && !verdict.following?.parting?.theirs?.search;
    const own = isDrawn && (await showOwnSearch({ ...run, problem: attempt.problem }));
    const told = keepToStep(own ? { ...verdict, following: own } : verdict, attempt);
    const hidden = input ? await findHidden(attempt, input, means) : [];
    return { ...told, notes: [...hidden, ...told.notes] };
  };
}
