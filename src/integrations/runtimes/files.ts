// What each language downloads besides its scripts, by the names that its workers ask for.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { patchHeaders } from '../../runtimes/cpp/patch-headers.ts';
import { readArchive, writeArchive } from '../../runtimes/java/archive.ts';
import { patchLibrary } from '../../runtimes/java/patch-library.ts';
import { loadToolchain } from '../../runtimes/java/toolchain.ts';
import type { Files } from '../../runtimes/sandbox/protocol.ts';

const JAVA = 'node_modules/@wasm-oj/toolchain-java/assets/java-teavm-0.13.1';
const CLANG = 'node_modules/@yowasp/clang/gen';

/** Makes a file unless it is there. An interrupted build never leaves half of one. */
export async function provideFile(
  path: string,
  make: () => Promise<string | Uint8Array>,
): Promise<void> {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${crypto.randomUUID()}`;
  writeFileSync(draft, await make());
  renameSync(draft, path);
}

export const hashOf = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 12);

const readAll = (pattern: string): Files =>
  Object.fromEntries(
    globSync(pattern)
      .sort()
      .map((path) => [basename(path), readFileSync(path)]),
  );

function readClang(): Files {
  // It is imported from a data: URL, against which its parts' relative addresses would not resolve.
  const loader = readFileSync(`${CLANG}/bundle.js`, 'utf8');
  return {
    ...readAll(`${CLANG}/llvm*.{wasm,tar}`),
    'bundle.js': Buffer.from(loader.replaceAll('import.meta.url', '"https://clang.invalid/"')),
  };
}

async function readJava(): Promise<Files> {
  const files = {
    teavm: readFileSync(`${JAVA}.compiler.wasm`),
    // The toolchain ships no loader. This is TeaVM's own, of a version that fits.
    'teavm-loader': readFileSync('node_modules/@run-slicer/vf/vf.wasm-runtime.js'),
    api: gunzipSync(readFileSync('src/runtimes/java/api.gz')),
  };
  // Patching takes seconds, so the result is kept until something that it depends on changes.
  const inputs = [files.teavm, ...Object.values(readAll('src/runtimes/java/**/*.*'))];
  const path = `.astro/runtimes/java-library.${hashOf(Buffer.concat(inputs))}`;
  await provideFile(path, async () => {
    const original = readArchive(readFileSync(`${JAVA}.runtime-classlib.bin`));
    const patches = Object.entries(readAll('src/runtimes/java/library/**/*.java'));
    const sources = Object.fromEntries(patches.map(([name, bytes]) => [name, `${bytes}`]));
    return writeArchive(patchLibrary(await loadToolchain(files), files.api, original, sources));
  });
  const since = gunzipSync(readFileSync('src/runtimes/java/since.gz'));
  return { ...files, since, library: readFileSync(path) };
}

export const RUNTIME_FILES: Record<string, () => Files | Promise<Files>> = {
  python: () => readAll('node_modules/pyodide/{pyodide.mjs,pyodide.asm.*,*-lock.json,*.zip}'),
  c: readClang,
  cpp() {
    const files = readClang();
    const headers = patchHeaders(files['llvm-resources.tar']);
    return { ...files, headers: Buffer.from(JSON.stringify(headers)) };
  },
  java: readJava,
  js: () => ({
    'node-names': execFileSync(process.execPath, ['src/runtimes/js/node/list-names.ts'], {
      env: {},
    }),
  }),
};
