import type { Cause, Fault } from '../../checker/fault.ts';
import { Recorder } from '../../checker/follow/recording.ts';
import { MAX_OUTPUT, type Outcome, type Resource, type Stray } from '../../checker/runner.ts';
import type { OnPrint, RunRequest, RunResult } from './protocol.ts';

export type Stream = 'stdout' | 'stderr';

/** Standard error is the reader's to fill, so only its end, where a crash shows, is kept. */
const KEPT_STDERR = 20_000;
/** So much output is sent as it comes, to be shown if the run never ends. */
const SENT_EARLY = 2000;
const MAX_STRAYS = 5;
const STREAM_AT: Record<string, Stream> = { '/dev/stdout': 'stdout', '/dev/stderr': 'stderr' };

/** One run of a program: its input, what it prints and how it ends. The first ending stands. */
export class Run {
  readonly input: string;
  readonly watch: RunRequest['watch'];
  readonly recorder?: Recorder;
  readonly #hasNoFiles?: boolean;
  isOver = false;
  /** Set before the ending, if the worker cannot be trusted with another run. */
  isSpent = false;
  /** What the outcome says besides the ending and the output. */
  readonly notes: Omit<Outcome, 'ending' | 'stdout' | 'stderr'> = {};
  readonly #report: (result: RunResult) => void;
  readonly #onPrint: OnPrint;
  readonly #text = { stdout: '', stderr: '' };
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };

  constructor(
    { input, watch, hasNoFiles }: RunRequest,
    report: (result: RunResult) => void,
    onPrint: OnPrint,
  ) {
    this.input = input;
    this.watch = watch;
    this.recorder = watch && new Recorder(watch);
    if (watch) this.notes.recording = this.recorder?.recording;
    this.#hasNoFiles = hasNoFiles;
    this.#report = report;
    this.#onPrint = onPrint;
  }

  get stderr(): string {
    return this.#text.stderr;
  }

  write(stream: Stream, data: string | Uint8Array): void {
    if (this.isOver) return;
    const text = this.#text;
    const sent = text.stdout.length;
    text[stream] +=
      typeof data === 'string' ? data : this.#decoders[stream].decode(data, { stream: true });
    if (stream === 'stdout' && sent < SENT_EARLY)
      this.#onPrint(text.stdout.slice(sent, SENT_EARLY));
    if (text.stderr.length > 2 * KEPT_STDERR) text.stderr = text.stderr.slice(-KEPT_STDERR);
    if (text.stdout.length > MAX_OUTPUT) this.end('flood');
  }

  /** Counts a step of a watched run, and says whether its variables are wanted. After the last, it throws. */
  reach(site: string): boolean {
    const isWanted = !this.isOver && !!this.recorder?.reach(site);
    if (this.recorder?.recording.isCut) this.end('finished');
    if (this.isOver) throw new Error('The run is over');
    return isWanted;
  }

  noteStray(stray: Stray): void {
    const strays = (this.notes.strays ??= []);
    if (strays.length === MAX_STRAYS || strays.some(({ line }) => line === stray.line)) return;
    strays.push(stray);
    this.#onPrint('', strays);
  }

  /** Whether the file is there. If it is, it holds the input. */
  openForReading(path: string): boolean {
    if (/^\/?dev\/(stdin|fd\/0)$/.test(path)) return true;
    this.notes.read ??= path;
    return !this.#hasNoFiles;
  }

  /** Where writes to `path` go. Those to a file are dropped. */
  openForWriting(path: string): Stream | undefined {
    const device = path.replace(/^\/?/, '/');
    if (!device.startsWith('/dev/')) this.notes.wrote ??= path;
    return STREAM_AT[device];
  }

  exit(code: number): void {
    if (code === 0) this.end('finished');
    else this.end('crash', `exit status ${code}`, { cause: 'status', name: `${code}` });
  }

  /** Ends a run that has used up the stack or memory, of which a judge has another amount. */
  exhaust(resource: Resource, account: string, line?: number, cause?: Cause): void {
    if (this.isOver) return;
    cause ??= resource === 'stack' ? 'recursion' : 'memory';
    this.notes.exhausted = resource;
    this.end('our-limit', account, { cause, line });
  }

  /** `account` is for the reader, as the real tool would print it. Only `fault` is reasoned from. */
  end(ending: Outcome['ending'], account = '', fault?: Fault): void {
    if (this.isOver) return;
    this.isOver = true;
    const { stdout, stderr } = this.#text;
    const separator = account && stderr && !stderr.endsWith('\n') ? '\n' : '';
    const outcome: Outcome = {
      ...this.notes,
      ending,
      fault,
      stdout: stdout.slice(0, MAX_OUTPUT),
      stderr: (stderr + separator + account).slice(-KEPT_STDERR),
    };
    this.#report({
      outcome,
      isSpent: this.isSpent || ending === 'flood' || fault?.cause === 'memory',
    });
  }
}

/** What the browser has run out of, by Chromium's, Firefox's or Safari's words. */
export function findExhausted(error: unknown): Resource | undefined {
  if (/call stack size|too much recursion/i.test(String(error))) return 'stack';
  return /out of memory|allocation (failed|size overflow)/i.test(String(error))
    ? 'memory'
    : undefined;
}
