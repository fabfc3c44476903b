// These look at compiled code without parsing it, since they run for each module of a recording.

/** Vite writes each import with the URL that it has resolved. */
const RESOLVED_IMPORT = /__vite_ssr_(?:dynamic_)?import__\(\s*(["'`])(\/.*?)\1/g;

const INDIRECT = [
  /\b(resetModules|isolateModules|(require|import)(Actual|Mock)|(create|gen)MockFromModule|enableAutomock|createRequire)/,
  /\b(do|dont|set|un|doUn|deepUn|unstable_|unstable_un)?[mM]ock(Module)?\(/,
  /\brequire\.(cache|main\.)|\bmodule\.(children|parent|require)\b/,
  // The name is computed, or is not resolved yet.
  /__vite_ssr_dynamic_import__\((?!\s*(["'`])[^."'`$][^"'`$]*\1\s*[,)])/,
];

/** Lists the URLs that code from Vite imports. */
export const urlsImportedBy = (code: string): string[] => [
  ...new Set([...code.matchAll(RESOLVED_IMPORT)].map(({ 2: url }) => url as string)),
];

/** Says whether code may load a module without importing it, or change what an import gives, as a mock does. */
export const loadsIndirectly = (code: string): boolean => INDIRECT.some((pattern) => pattern.test(code));
