// `npm run bench` measures everything in docs/performance.md; `-- solvers response` picks parts.
import { cpus } from 'node:os';
import { benchLighthouse } from './bench/lighthouse.ts';
import { benchResponse } from './bench/response.ts';
import { benchScaling, benchSolvers } from './bench/solvers.ts';
import { benchVerdicts } from './bench/verdicts.ts';
import { provideChromium } from './browser.ts';
import { run } from './run.ts';
import { serveSite } from './site-server.ts';

let site: Promise<string> | undefined;
function onSite(bench: (address: string) => Promise<void>): () => Promise<void> {
  return async () => {
    if (!site) {
      provideChromium();
      if (!process.env.SKIP_BUILD) run('astro', 'build', '--silent');
    }
    await bench(await (site ??= serveSite()));
  };
}

const PARTS: Record<string, () => unknown> = {
  solvers: benchSolvers,
  scaling: benchScaling,
  response: onSite(benchResponse),
  lighthouse: onSite(benchLighthouse),
  verdicts: onSite(benchVerdicts),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Use: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  await PARTS[name]();
}
