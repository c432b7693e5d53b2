import { useEffect, useMemo, useState } from 'preact/hooks';
import { findMoment, type Moment, type Trace } from '../../src/problems/trace.ts';

const STEP_MILLISECONDS = 1100;

export interface Cursor {
  index: number;
  last: number;
  moment: Moment;
  isPlaying: boolean;
  speed: number;
  byChapter: boolean;
  goTo(index: number): void;
  seek(moment: Moment): void;
  move(direction: 1 | -1): void;
  togglePlay(): void;
  setSpeed(speed: number): void;
  setByChapter(byChapter: boolean): void;
}

/** The reader's place in a run. It is kept as a moment, so it survives an edit to the input. */
export function useCursor(
  trace: Trace | undefined,
  opening: Moment,
  pausesAt: (index: number) => boolean,
): Cursor {
  const [moment, setMoment] = useState(opening);
  const [wantsPlay, setWantsPlay] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [byChapter, setByChapter] = useState(false);
  const index = useMemo(() => (trace ? findMoment(trace, moment) : 0), [trace, moment]);
  const steps = trace?.steps ?? [opening];
  const last = steps.length - 1;
  const isPlaying = wantsPlay && index < last && !pausesAt(index);

  function neighbour(direction: 1 | -1): Moment {
    let next = index + direction;
    while (
      byChapter &&
      steps[next] &&
      steps[next].chapter === steps[next + 1]?.chapter &&
      !pausesAt(next)
    ) {
      next += direction;
    }
    return steps[next] ?? steps[index];
  }

  function seek(target: Moment): void {
    setWantsPlay(false);
    setMoment(target);
  }

  useEffect(() => {
    if (!isPlaying) return setWantsPlay(false);
    const timer = setTimeout(() => setMoment(neighbour(1)), STEP_MILLISECONDS / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, index, trace, speed, byChapter]);

  return {
    index,
    last,
    moment,
    isPlaying,
    speed,
    byChapter,
    seek,
    setSpeed,
    setByChapter,
    goTo: (target) => seek(steps[target]),
    move: (direction) => seek(neighbour(direction)),
    togglePlay() {
      if (!isPlaying) setMoment(index === last ? steps[0] : neighbour(1));
      setWantsPlay(!isPlaying);
    },
  };
}
