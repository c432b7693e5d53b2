import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Problem, Reading } from '../../../src/problems/problem.ts';
import { InputBox } from '../../player/InputBox.tsx';
import { OtherDrafts } from '../../ui/OtherDrafts.tsx';
import { useUndo, type Drafting } from '../../ui/use-draft.ts';

interface Props extends Drafting {
  problem: Problem;
  reading: Reading<unknown[]>;
}

/** An input of the reader's own to run their program on, kept like any other draft. */
export function OwnInput({ problem, reading, ...drafting }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  useUndo(root, drafting.send);
  const notices = useMemo(
    () =>
      reading.ok
        ? [...reading.notices, ...reading.input.flatMap((input) => problem.solve(input).notices)]
        : [],
    [reading],
  );
  return (
    <div ref={root}>
      <InputBox
        {...drafting}
        refusal={reading.ok ? undefined : reading}
        notices={notices}
        summary="check.own-input"
        isOpen
      />
      <OtherDrafts {...drafting} />
    </div>
  );
}
