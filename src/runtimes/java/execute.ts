import * as shim from '@bjorn3/browser_wasi_shim';
import type { Plan } from '../probes/plan.ts';
import { receiveProbes } from '../probes/receiver.ts';
import type { Bytes } from '../sandbox/protocol.ts';
import { findExhausted, type Run, type Stream } from '../sandbox/run.ts';
import { findCause, isLibraryFault } from './exceptions.ts';
import { takeSnapshot, type Layout } from './snapshot.ts';

interface Exports extends Layout {
  _start(): void;
  dropFrame(): void;
  reportOverflow(): void;
  teavm_charArrayData(array: number): number;
  teavm_byteArrayData(array: number): number;
  teavm_arrayLength(array: number): number;
}

export type Execute = (run: Run) => void;

const THROWN = 'Exception in thread "main" java.lang.';

/** What TeaVM's library imports even when it builds for WASI. Its clock is in milliseconds. */
const NOT_IN_WASI = {
  teavmMath: Math as unknown as WebAssembly.ModuleImports,
  teavm: { nanoTime: (): number => performance.now() },
};

function leave(): never {
  throw new shim.WASIProcExit(0);
}

/** Makes a built program ready for any number of runs, each of which starts afresh. */
export async function loadProgram(binary: Bytes, plan?: Plan): Promise<Execute> {
  let run: Run;
  let input: Uint8Array;

  const writerTo = (stream: Stream): shim.Fd =>
    new shim.ConsoleStdout((bytes) => {
      run.write(stream, bytes);
      if (run.isOver) leave();
    });
  // Input comes through `host`.
  const streams = [new shim.OpenFile(new shim.File([])), writerTo('stdout'), writerTo('stderr')];
  const wasi = new shim.WASI(['java'], [], streams, { debug: false });

  function textAt(array: number): string {
    const start = exports.teavm_charArrayData(array);
    const units = new Uint16Array(exports.memory.buffer, start, exports.teavm_arrayLength(array));
    return new TextDecoder('utf-16le').decode(units);
  }

  /** The native methods of `library/Host.java`. */
  const host = {
    exit(status: number): void {
      run.exit(status);
      leave();
    },
    crash(text: number, type: number, hasMessage: number, thrower: number, at: number): void {
      const thrown = { type: textAt(type), hasMessage: !!hasMessage, thrower: textAt(thrower) };
      const [account, line] = [textAt(text), at || undefined];
      if (thrown.type === 'StackOverflowError') run.exhaust('stack', account, line);
      else if (isLibraryFault(thrown)) run.end('our-limit', account, { line });
      else run.end('crash', account, { cause: findCause(thrown), line });
      leave();
    },
    runOutOfMemory(): void {
      run.exhaust('memory', `${THROWN}OutOfMemoryError: Java heap space`);
      leave();
    },
    ...(plan && receiveProbes(() => run, plan)),
    pow: Math.pow,
    log10: Math.log10,
    inputLength: (): number => input.length,
    copyInput: (array: number): void =>
      new Uint8Array(exports.memory.buffer).set(input, exports.teavm_byteArrayData(array)),
    openForReading: (path: number): boolean => run.openForReading(textAt(path)),
    openForWriting: (path: number): number =>
      [undefined, 'stdout', 'stderr'].indexOf(run.openForWriting(textAt(path))),
  };

  function reportOverflow(): void {
    try {
      exports.dropFrame();
      exports.reportOverflow();
    } catch {
      // This stands only if Java could not give its own account.
      run.exhaust('stack', `${THROWN}StackOverflowError`);
    }
  }

  const imports = { wasi_snapshot_preview1: wasi.wasiImport, host, ...NOT_IN_WASI };
  const { instance } = await WebAssembly.instantiate(binary, imports);
  const exports = instance.exports as unknown as Exports;
  const restore = takeSnapshot(exports);
  return (next) => {
    run = next;
    input = new TextEncoder().encode(run.input);
    restore();
    try {
      wasi.start({ exports });
      // Every true ending has gone through `host` by now.
      run.end('our-limit', 'the program stopped before its end');
    } catch (error) {
      if (run.isOver) return;
      if (findExhausted(error) === 'stack') return reportOverflow();
      // Java has no traps: a fault of the reader's would have been an exception.
      run.isSpent = true;
      run.end('our-limit', String(error));
    }
  };
}
