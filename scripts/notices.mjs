import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** A bundler plugin that ships the licence of each library that is bundled in, beside the bundle. */
export function notices() {
  return {
    name: 'notices',
    generateBundle(_options, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !/\.c?js$/.test(chunk.fileName)) continue;
        const folders = chunk.moduleIds.flatMap(
          (id) => /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? [],
        );
        const texts = [...new Set(folders)].sort().map((folder) => {
          const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
          const read = (name) => readFileSync(path.join(folder, name), 'utf8');
          // A few packages ship no licence file, and only name their licence in the manifest.
          const text = licence ? read(licence).trim() : `Licence: ${JSON.parse(read('package.json')).license}`;
          return `${path.basename(folder)}\n\n${text}\n`;
        });
        if (texts.length)
          this.emitFile({ type: 'asset', fileName: `${chunk.fileName}.LICENSES.txt`, source: texts.join('\n---\n\n') });
      }
    },
  };
}
