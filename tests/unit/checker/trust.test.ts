import { expect, test } from 'vitest';
import { takeApart } from '../../../src/checker/follow/parts.ts';
import { matchRoles } from '../../../src/checker/follow/roles.ts';
import { graderFor } from '../../../src/checker/graders/index.ts';
import { getProblem } from '../../../src/problems/registry.ts';

const baby = getProblem('baby-shark');
const { follower } = graderFor(baby);

/** The variables that play each role, in a program that holds `hold(state)` at the start and after each meal. */
function cast(hold, answer = (right) => right) {
  const runs = follower.listPractice().map((board) => {
    const milestones = follower.listMilestones(board);
    const [places, times, sizes] = ['shark', 'time', 'size'].map((name) =>
      milestones
        .filter(({ role }) => role === name)
        .map(({ value }) => value.split(',').map(Number)),
    );
    const states = times.map(([time], meal) => ({
      meal,
      time,
      place: places[meal],
      start: places[0],
      size: sizes[meal][0],
    }));
    const right = baby.solve(board).answer;
    const visits = new Map([['loop', states.map((state) => takeApart(hold(state)))]]);
    return {
      side: board.n,
      milestones,
      visits,
      answer: answer(right),
      isRight: answer(right) === right,
    };
  });
  return Object.fromEntries(
    Object.entries(matchRoles(follower.roles, runs)).map(([role, { view }]) => [
      role,
      `${view.paths}`,
    ]),
  );
}

test('variables are known by their values, whatever they are called, from 0 or from 1', () => {
  expect(
    cast(({ place: [r, c], time, size }) => ({
      ':a': c + 1,
      ':b': r + 1,
      ':size': time,
      ':d': size,
    })),
  ).toEqual({
    shark: ':b,:a',
    time: ':size',
    size: ':d',
  });
});

test('a copy of the start is not the shark', () => {
  expect(cast(({ start }) => ({ ':shark': start }))).toEqual({});
});

test('but a shark that never moves is, in a program that always prints 0', () => {
  expect(
    cast(
      ({ start }) => ({ ':p': start }),
      () => '0',
    ),
  ).toEqual({ shark: ':p[0],:p[1]' });
});

test('a count of meals is not the time, though it often begins alike', () => {
  expect(cast(({ place, meal }) => ({ ':p': place, ':meals': meal })).time).toBeUndefined();
});

test('a wrong clock is known because it ends as the answer', () => {
  const doubled = cast(
    ({ place, time }) => ({ ':p': place, ':t': 2 * time }),
    (right) => `${2 * right}`,
  );
  expect(doubled.time).toBe(':t');
});

test('a size that starts wrongly is known only by its name', () => {
  const withSize = (name) => cast(({ place, size }) => ({ ':p': place, [name]: size - 1 })).size;
  expect([withSize(':sharkSize'), withSize(':k')]).toEqual([':sharkSize', undefined]);
});
