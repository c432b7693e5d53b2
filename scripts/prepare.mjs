// npm runs this when packing, when installing from git, and on a plain `npm install` in a checkout.
// Only the first two need a build. Plain JavaScript, because it must start on Node 20.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const {
  npm_command: command = '',
  npm_config_local_prefix: project = '.',
  npm_config_global: global,
  npm_config_install_links: installLinks,
  _PACOTE_NO_PREPARE_,
} = process.env;
const isPacking = command === 'pack' || command === 'publish';
// For a git URL npm first installs the clone's own packages, then prepares it for the real project.
const isForAnotherProject = realpathSync(project) !== realpathSync('.') && !_PACOTE_NO_PREPARE_;

// Otherwise npm would report success, and leave a link to a clone that it has deleted.
if (_PACOTE_NO_PREPARE_ && global === 'true' && installLinks !== 'true') {
  console.error('To install shark-school globally from git, add --install-links.');
  process.exit(1);
}

if (isPacking || isForAnotherProject) {
  // `npm pack` prints the tarball's name on stdout, so the build must keep off it.
  const { status } = spawnSync(
    process.execPath,
    ['scripts/launch.mjs', 'node', 'scripts/build-package.ts'],
    {
      stdio: ['ignore', 2, 2],
      // The outer npm's settings would send the launcher's own `npm ci` to the wrong folder.
      env: Object.fromEntries(
        Object.entries(process.env).filter(
          ([name]) => !/^npm_config_(global|local_prefix|prefix|location|dry_run)$/i.test(name),
        ),
      ),
    },
  );
  process.exit(status ?? 1);
}
