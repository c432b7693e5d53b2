// One meal's search, cell by cell. The real search runs again while this listens.
import { range, type Cell } from '../grid.ts';
import { MAIN_METHOD, type Step } from '../trace.ts';
import { explainStep } from './captions.ts';
import { explainFlood, explainFullTable, explainProbe, explainScan } from './close-up-captions.ts';
import { drawFrame, drawPicture, type Frame, type Run } from './frame.ts';
import type { Entry, Kind, Picture, Probe } from './picture.ts';
import type { Rules } from './rules.ts';
import { Visited, type Sea } from './sea.ts';
import { floodMarkingLate, scanTable, searchWholeBoard, tabulateDistances } from './techniques.ts';

export interface SearchStep extends Step<Kind> {
  probe?: Probe;
  /** In a scan: the fish looked at, and the best before it. */
  sighting?: [cell: Cell, best?: Cell];
}

interface CloseUp {
  steps: SearchStep[];
  frameAt(index: number): Frame;
}

function listProbes(sea: Sea, { beside }: Rules, search: (watched: Sea) => unknown): Probe[] {
  const probes: Probe[] = [];
  search({
    ...sea,
    watch: (outcome, from, way, isFood) => {
      const to = way === undefined ? way : beside(from, way, sea.n);
      probes.push({ outcome, from, way, to, isFood });
    },
  });
  return probes;
}

/** The queue and the table once these probes have been made. */
function replay(start: Picture, probes: Probe[], isLate: boolean): Picture {
  const entries: Entry[] = [{ cell: start.shark.cell, distance: 0, place: 0 }];
  const [queue, left]: Entry[][] = [[...entries], []];
  for (const { outcome, from, to } of probes) {
    if (outcome === 'pop')
      left.push(
        ...queue.splice(
          queue.findIndex(({ cell }) => cell === from),
          1,
        ),
      );
    if (outcome !== 'push' || to === undefined) continue;
    const entry = { cell: to, distance: left[left.length - 1].distance + 1, place: entries.length };
    entries.push(entry);
    queue.push(entry);
  }
  return {
    ...start,
    distances: new Map((isLate ? left : entries).map(({ cell, distance }) => [cell, distance])),
    queue,
    popped: left.at(-1),
    frontier: [],
  };
}

function cellsAt(queue: Entry[], distance: number): Cell[] {
  return [...new Set(queue.filter((entry) => entry.distance === distance).map(({ cell }) => cell))];
}

/** Puts a fine step for each probe between the `coarse` steps of one chapter. */
export function followSearch(run: Run, coarse: Step<Kind>[], method: string): CloseUp {
  const { n, rules } = run;
  const { chapter } = coarse[coarse.length - 1];
  const step = (kind: Kind, depth: number): SearchStep => ({ chapter, kind, depth, rules: [] });
  const start = drawPicture(run, step('frontier', 0));
  const { cells, shark, looks } = start;
  const sea: Sea = { n, cells, shark, time: shark.time, visited: new Visited(n * n) };

  const [isFlood, isLate] = [method !== MAIN_METHOD, method === 'mark-late'];
  const search = isLate ? floodMarkingLate : isFlood ? searchWholeBoard : rules.findFood;
  const probes = listProbes(sea, rules, (watched) => search(watched, rules));
  const frontiers = searchWholeBoard(sea, rules);
  const table = tabulateDistances(frontiers, sea);

  const steps: SearchStep[] = coarse.filter(({ kind }) => kind === 'start');
  let reached = -1;
  probes.forEach((probe, depth) => {
    if (table[probe.from] > reached) steps.push(step('frontier', ++reached));
    steps.push({ ...step('cell', depth), probe });
  });
  if (isFlood) {
    const scan = [step('scan', 0)];
    scanTable(
      table,
      (cell) => looks[cell] === 'food',
      (...sighting) => scan.push({ ...step('scan', scan.length), sighting }),
    );
    steps.push(...scan);
  }
  const settled: Kind[] = isFlood
    ? ['start', 'frontier', ...rules.tieTests.map(({ kind }) => kind)]
    : ['start'];
  steps.push(
    ...coarse.filter(
      ({ kind, depth }) => !settled.includes(kind) && (kind !== 'frontier' || depth > reached),
    ),
  );

  const withFullTable = (picture: Picture): Picture => ({
    ...picture,
    distances: new Map(
      range(n * n).flatMap((cell) => (table[cell] < Infinity ? [[cell, table[cell]]] : [])),
    ),
    frontier: [],
    queue: [],
  });

  function drawProbe(at: SearchStep, probe: Probe): Frame {
    const state = replay(start, probes.slice(0, at.depth + 1), isLate);
    const { outcome, from, to } = probe;
    const { queue, popped } = state;
    const ring = cellsAt(queue, popped?.distance ?? 0);
    const picture: Picture = {
      ...state,
      step: at,
      probe,
      frontier: ring,
      nextFrontier: [...new Set(queue.map(({ cell }) => cell))].filter(
        (cell) => !ring.includes(cell),
      ),
      arrivals: new Map(outcome === 'push' && to !== undefined ? [[to, from]] : []),
    };
    const isRepeat = probes
      .slice(0, at.depth)
      .some((old) => old.outcome === 'pop' && old.from === from);
    return { ...picture, ...explainProbe(picture, probe, { rules, isLate, isRepeat }) };
  }

  function drawFrontier(at: SearchStep, made: number): Frame {
    if (!isFlood) {
      const picture = { ...drawPicture(run, at), arrivals: new Map() };
      return { ...picture, ...explainStep(picture, rules) };
    }
    const state = replay(start, probes.slice(0, made), isLate);
    const picture = {
      ...state,
      step: at,
      popped: undefined,
      frontier: cellsAt(state.queue, at.depth),
    };
    return { ...picture, ...explainFlood(picture, isLate) };
  }

  function drawScan(at: SearchStep): Frame {
    const picture = withFullTable({ ...start, step: at });
    if (!at.sighting) {
      return { ...picture, ...explainFullTable(picture, replay(start, probes, isLate)) };
    }
    const [scanned, before] = at.sighting;
    const { sighting: [, best] = [scanned, run.turns[chapter - 1].target] } =
      steps[steps.indexOf(at) + 1];
    const kept = best === undefined ? [] : [best];
    const sighted = { ...picture, scanned, candidates: kept, remaining: kept };
    return { ...sighted, ...explainScan(sighted, scanned, before) };
  }

  function frameAt(index: number): Frame {
    const at = steps[index];
    if (at.probe) return drawProbe(at, at.probe);
    if (at.kind === 'frontier') return drawFrontier(at, steps[index + 1].depth);
    if (at.kind === 'scan') return drawScan(at);
    const frame = drawFrame(run, at);
    if (!isFlood || at.kind !== 'path') return frame;
    return { ...frame, ...withFullTable(frame), candidates: frame.remaining };
  }

  return { steps, frameAt };
}
