import type { Place } from '../../checker/follow/recording.ts';

/** What a probed program's numbers stand for. */
export interface Plan {
  /** Each with its variables, as `scope:name`, in the order in which it shows them. */
  sites: (Place & { names: string[] })[];
  /** The program's own kinds of record. */
  shapes: { type: string; fields: string[] }[];
}

/** A program with probes in it. Its lines keep their numbers. */
export interface Probed {
  source: string;
  plan: Plan;
}
