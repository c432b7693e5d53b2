import { LoadError } from '../load-error.ts';
import { NoAnswer } from './channel.ts';
import type { Answer, Files, Job } from './protocol.ts';
import { Reserve } from './sandbox.ts';

/** WebKit has taken a minute over its first C++ program, on a desktop. */
const COMPILING_MILLISECONDS = 240_000;

type Build = (job: Job, signal: AbortSignal) => Promise<Answer<'compile'>>;

/** A compiler never runs the reader's code, so one worker serves every compilation. */
export async function startCompiler(script: string, files: Files): Promise<Build> {
  const reserve = new Reserve(script, files);
  await reserve.fill();
  return async (job, signal) => {
    // A compilation has the worker to itself, because cancelling it means ending the worker.
    const compiler = await reserve.take(signal);
    try {
      const options = { signal, milliseconds: COMPILING_MILLISECONDS };
      const built = await compiler.ask('compile', job, options);
      reserve.putBack(compiler);
      return built;
    } catch (error) {
      compiler.close();
      throw error instanceof NoAnswer ? new LoadError('stalled-compile', error) : error;
    }
  };
}
