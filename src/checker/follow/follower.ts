import type { MessageKey } from '../../i18n/keys.ts';
import type { Message } from '../../i18n/message.ts';
import type { Captioned, Moment } from '../../problems/trace.ts';
import type { RecordedStep } from './recording.ts';
import type { Proposer, View } from './views.ts';

/** The value of a shark that has stopped. */
export const STOPPED = 'stopped';

/** Something that holds at one moment of the right run, such as where the shark is. */
export interface Milestone {
  role: string;
  at: Moment;
  value: string;
  /** Whether a variable could have this value here only by playing this role. */
  isTelling: boolean;
}

/** Something that a program must keep track of. */
export interface Role {
  propose: Proposer;
  /** Its variable must also hold the starting value. */
  needsStart?: boolean;
  /** Or else the first value that tells anything: it has so many readings that one often fits in part. */
  needsFirstMove?: boolean;
  /** The reader has said that some value is this one, so only how to read it is in doubt. */
  isTold?: boolean;
  /** Too many variables could pass for it, unless the reader prints it for us. */
  isPrintedOnly?: boolean;
  /** Its last value is what the program prints. */
  isAnswer?: boolean;
  /** How many telling milestones must match, where chance could supply a few. */
  fewestHits: number;
  /** It is the shark's place. */
  isPlace?: boolean;
  /** A search of the board begins there, so the cell that it takes next can pass for it. */
  startsSearches?: boolean;
  /** A difference in it is no parting, but helps to explain one. */
  isAside?: boolean;
  /** What its variable is often called. */
  usualName?: RegExp;
  /** For a table: picks out, from any of its values, one part in which these two differ. */
  findWrongPart?(right: string, seen: string): (value?: string) => unknown;
  /** Whether these successive values could be its, right or wrong. */
  isPlausible?(values: string[]): boolean;
}

/** What a program had at a milestone. */
export interface Sighting extends Milestone {
  /** Absent where we could not see. */
  seen?: string;
  /** Names the variables, or the printed line, that it came from. */
  source: Message;
}

/** Where a program first differs from the right run. */
export interface Parting {
  sentences: Message[];
  lessons: string[];
  /** The moment at which the difference shows. */
  at: Moment;
  /** Whether it was seen to be right before that meal or round. */
  isSure: boolean;
  /** What the program had then. Each problem may add what it draws. */
  theirs?: Pick<Sighting, 'role' | 'seen'> & { search?: object; route?: number };
}

/** What a program was seen to have, up to its first difference, if it has one. */
export interface Seen {
  before: Sighting[];
  wrong?: Sighting;
  /** Those of the chapter of that difference. */
  asides: Sighting[];
}

/** What a closer look adds to a parting. */
export interface Insight {
  sentences: Message[];
  lessons?: string[];
  theirs?: Pick<Required<Parting>['theirs'], 'search'>;
  line?: number;
  step?: number;
}

export interface Closer<Input> {
  input: Input;
  steps: RecordedStep[];
  /** By role. */
  views: Partial<Record<string, View>>;
  /** The first steps of a run on another input. */
  listOpening(input: Input): Promise<RecordedStep[]>;
  /** The program's source. */
  lines: string[];
}

/** What is needed to follow a program through one problem. The role `shark` marks its chapters. */
export interface Follower<Input = unknown> {
  roles: Record<string, Role>;
  /** The roles that may follow the shark's place on a SHARK line. */
  printedRoles: string[];
  /** Where the reader should put that line. */
  printAdvice: MessageKey;
  /** What it is called to go back, and forward, a chapter. */
  chapterMoves: [MessageKey, MessageKey];
  /** Small inputs on which to learn what a program's variables mean. */
  listPractice(): Input[];
  sideOf(input: Input): number;
  /** The most chapters that even a wrong program would play. */
  mostChapters(input: Input): number;
  listMilestones(input: Input): Milestone[];
  explain(input: Input, seen: Seen): Parting | undefined;
  /** Looks into the steps that led to a difference. */
  lookInside?(given: Required<Seen> & Closer<Input>): Promise<Insight | undefined>;
  /** A picture of the program's search on some board, which is the `input`. */
  showSearch?(
    listOpening: Closer<Input>['listOpening'],
    lines: string[],
  ): Promise<{ input: Input; parting: Parting; line?: number } | undefined>;
  /** The right run at a moment, fit to go beside what the program had, or that itself. */
  draw(input: Input, at: Moment, theirs?: Parting['theirs'], isTheirs?: boolean): Captioned;
}
