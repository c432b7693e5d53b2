import { serve } from '../sandbox/serve.ts';
import { loadProgram, type Execute } from './execute.ts';

let execute: Execute;

serve({
  async load({ binary = new Uint8Array(), plan }) {
    try {
      execute = await loadProgram(binary, plan);
      return { ok: true };
    } catch (error) {
      // It needs an import that we lack, or more memory than the browser will give.
      return { ok: false, message: String(error), isOurLimit: true };
    }
  },
  run: (run) => execute(run),
});
