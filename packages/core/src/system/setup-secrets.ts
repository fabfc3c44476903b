import { readdirSync } from 'node:fs';
import path from 'node:path';
import {
  filesNamedIn,
  isEnvFile,
  secretsInCode,
  secretsInEnvFile,
  secretsInManifest,
} from '../analysis/secrets/setup-secrets.ts';
import { attempt } from '../util/errors.ts';
import { foldersUp } from '../util/paths.ts';
import { plainFile } from './plain-file.ts';
import { findUp, projectRoot, readText } from './workspace.ts';

/** Settings are far smaller than this. A larger file is data or a bundle. */
const LARGEST_FILE = 200_000;

/** A secret manager may serve `.env` as a named pipe, and reading that would block, so only plain files are read. */
function readSmall(file: string): string {
  const stats = attempt(() => plainFile(file));
  return (stats && stats.size <= LARGEST_FILE && attempt(() => readText(file))) || '';
}

function envFilesIn(folder: string): string[] {
  const names = attempt(() => readdirSync(folder)) ?? [];
  return names.filter(isEnvFile).map((name) => path.join(folder, name));
}

/**
 * Returns the secrets that a project's scripts and setup files may load. They come from the `.env` files and the
 * package.json scripts between its root and the repository's, from the setup files, and from the files that those name.
 */
export function secretsOfSetup(cwd: string, root: string, setupFiles: string[]): string[] {
  const repository = findUp(root, ['.git']) ?? projectRoot(root);
  const folders = new Set([cwd, ...foldersUp(root).filter((folder) => folder.length >= repository.length)]);
  const files = new Set([...folders].flatMap(envFilesIn));
  const inSetupFiles = setupFiles
    .filter((file) => !path.relative(root, file).includes('node_modules'))
    .flatMap((file) => {
      const code = readSmall(file);
      for (const name of filesNamedIn(code))
        for (const base of [cwd, root, path.dirname(file)]) files.add(path.resolve(base, name));
      return secretsInCode(code);
    });
  const loaded = [...files].flatMap((file) =>
    (file.endsWith('.json') ? secretsInCode : secretsInEnvFile)(readSmall(file)),
  );
  const scripted = [...folders].flatMap((folder) => secretsInManifest(readSmall(path.join(folder, 'package.json'))));
  return [...new Set([...inSetupFiles, ...loaded, ...scripted])];
}
