// Counts a watched run's steps, and keeps those that are asked for. It runs beside the program.
import type { Value, Variables } from './values.ts';

/** Past this many characters of values, a recording ends. */
const MOST_CHARACTERS = 8_000_000;

/** Which steps to record. */
export interface Watch {
  /** The run is cut off after this many. */
  mostSteps: number;
  /** Record this many visits to each site, but for the `skipped` ones. */
  mostVisits?: number;
  skipped?: string[];
  /** Record every step from the first to the last of these. */
  window?: [number, number];
  /** Of a table that is sized for the largest input, this many rows and columns are enough. */
  width: number;
}

/** Where a program is, between two statements. */
export interface Place {
  /** The same whenever it is at this point of its source. */
  site: string;
  /** The line that has just run. */
  line: number;
  /** The function that it is in, or nothing at the top level. */
  scope: string;
}

export type RecordedStep = Place & { index: number; variables: Variables };

export interface Recording {
  steps: RecordedStep[];
  /** How many steps it took, recorded or not. */
  length: number;
  isCut: boolean;
  /** The sites with more than `mostVisits`. */
  busy: string[];
}

export class Recorder {
  readonly recording: Recording = { steps: [], length: 0, isCut: false, busy: [] };
  readonly #watch: Watch;
  readonly #visits = new Map<string, number>();
  /** Equal values are one object, so that each is sent, and later read, only once. */
  readonly #values = new Map<string, Value>();
  #characters = 0;

  constructor(watch: Watch) {
    this.#watch = watch;
    for (const site of watch.skipped ?? []) this.#visits.set(site, Infinity);
  }

  /** Counts a step, and says whether to `see` it. Once `recording.isCut`, the run must end. */
  reach(site: string): boolean {
    const { mostSteps, mostVisits = 0, window: [first, last] = [0, -1] } = this.#watch;
    const { recording } = this;
    recording.isCut = recording.length >= mostSteps || this.#characters > MOST_CHARACTERS;
    if (recording.isCut) return false;
    const index = recording.length++;
    const visits = (this.#visits.get(site) ?? 0) + 1;
    this.#visits.set(site, visits);
    if (visits === mostVisits + 1) recording.busy.push(site);
    return visits <= mostVisits || (index >= first && index <= last);
  }

  /** The variables at the step just reached, each as JSON. */
  see(place: Place, texts: [name: string, json: string][]): void {
    const variables: Variables = {};
    for (const [name, json] of texts) {
      if (!this.#values.has(json)) {
        this.#values.set(json, JSON.parse(json));
        this.#characters += json.length;
      }
      variables[name] = this.#values.get(json) ?? null;
    }
    this.recording.steps.push({ ...place, index: this.recording.length - 1, variables });
  }
}
