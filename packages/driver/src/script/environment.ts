import path from 'node:path';
import { manifestIn } from '@testwire/core/system/launcher';
import { hash } from '@testwire/core/util/hash';
import { foldersUp } from '@testwire/core/util/paths';

/** Says which package scripts the processes above this one are in the middle of, so that a script cannot loop through us. */
const IN_SCRIPTS = 'TESTWIRE_IN_SCRIPT';

/** Returns the environment that a package manager gives to a script of the package in `folder`. */
export function scriptEnvironment(folder: string, script: string): NodeJS.ProcessEnv {
  const manifest = manifestIn(folder);
  const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const programs = foldersUp(folder).map((above) => path.join(above, 'node_modules', '.bin'));
  const config = Object.entries(manifest.config ?? {}).map(([name, value]) => [
    `npm_package_config_${name}`,
    String(value),
  ]);
  return {
    ...process.env,
    ...Object.fromEntries(config),
    [pathName]: [...programs, process.env[pathName]].join(path.delimiter),
    [IN_SCRIPTS]: [process.env[IN_SCRIPTS], hash(folder, 8)].filter(Boolean).join(),
    INIT_CWD: process.cwd(),
    npm_lifecycle_event: script,
    npm_lifecycle_script: String(manifest.scripts?.[script]),
    npm_package_json: path.join(folder, 'package.json'),
    npm_package_name: manifest.name,
    npm_package_version: manifest.version,
  };
}

/** Says whether this process was started by a script of this package, whose other steps are then in other hands. */
export function isInsideScript(folder: string): boolean {
  const { npm_lifecycle_event: script = '', npm_package_json: manifest = path.join(folder, 'package.json') } =
    process.env;
  const callsUs =
    path.dirname(manifest) === folder && /\btestwire(\.js)? run\b/.test(String(manifestIn(folder).scripts?.[script]));
  return callsUs || (process.env[IN_SCRIPTS]?.split(',').includes(hash(folder, 8)) ?? false);
}
