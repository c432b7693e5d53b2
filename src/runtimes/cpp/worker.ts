import * as shim from '@bjorn3/browser_wasi_shim';
import type { Plan } from '../probes/plan.ts';
import { receiveProbes } from '../probes/receiver.ts';
import type { Run, Stream } from '../sandbox/run.ts';
import { serve } from '../sandbox/serve.ts';
import { findAccesses } from './accesses.ts';
import { Checks, type Subject } from './checks.ts';
import { parseCpp } from './syntax.ts';
import { reportTrap } from './traps.ts';

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start(): void;
}

/** The open files a program starts with: its three streams and a folder where every file exists. */
function descriptorsFor(run: Run): shim.Fd[] {
  const input = new shim.File(new TextEncoder().encode(run.input), { readonly: true });
  const writerTo = (stream: Stream | undefined): shim.Fd =>
    new shim.ConsoleStdout((bytes) => {
      if (stream) run.write(stream, bytes);
      if (run.isOver) throw new shim.WASIProcExit(1);
    });
  const root = new shim.PreopenDirectory('/', new Map());
  root.path_open = (_, path, flags) => {
    if (flags & shim.wasi.OFLAGS_CREAT)
      return { ret: 0, fd_obj: writerTo(run.openForWriting(path)) };
    if (!run.openForReading(path)) return { ret: shim.wasi.ERRNO_NOENT, fd_obj: null };
    return { ret: 0, fd_obj: new shim.OpenFile(input) };
  };
  return [new shim.OpenFile(input), writerTo('stdout'), writerTo('stderr'), root];
}

let binary: WebAssembly.Module;
let subject: Subject;
let plan: Plan | undefined;
// Enough to see a recursion beneath the library's frames.
Error.stackTraceLimit = 50;

serve({
  async load({ source, fileName = '', binary: bytes = new Uint8Array(), ...job }) {
    plan = job.plan;
    binary = await WebAssembly.compile(bytes);
    const code = parseCpp(source);
    const canCatch = code.find('CatchClause').length > 0;
    subject = { fileName, code, canCatch, isAccess: findAccesses(code) };
    return { ok: true };
  },
  async run(run) {
    const wasi = new shim.WASI(['main'], [], descriptorsFor(run), { debug: false });
    const checks = new Checks(run, subject);
    // A new instance has new memory, so nothing is left of the run before.
    const env = { ...checks.imports, ...(plan && receiveProbes(() => run, plan)) };
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, env };
    const instance = await WebAssembly.instantiate(binary, imports);
    const exports = instance.exports as unknown as Exports;
    checks.memory = exports.memory;
    try {
      run.exit(wasi.start({ exports }));
    } catch (error) {
      const stackPointer = exports.__stack_pointer.value;
      reportTrap(run, subject, { error, stackPointer, lastStray: checks.lastStray });
    }
  },
});
