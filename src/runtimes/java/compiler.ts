import { serve } from '../sandbox/serve.ts';
import { startBuilding, type Build } from './build.ts';

let build: Build;

serve({
  async start(files) {
    build = await startBuilding(files);
    return null;
  },
  compile: ({ source }) => build(source),
});
