// These are heuristics that go by a file's path, which is written with forward slashes.

const SOURCE = /\.([cm]?[jt]sx?|vue|svelte|astro)$/i;
const TEST = /[._-](test|spec)(-d)?\.[cm]?[jt]sx?$|(^|\/)__tests__\//i;
const SNAPSHOT = /\.snap$|(^|\/)__snapshots__\//i;
const CONFIG =
  /(^|\/)(\.[^/]*rc|[^/]*\.(config|workspace|preset)(\.[\w-]+)?|(ts|js)config[^/]*|package)\.\w+$|(^|\/)\.babelrc$/i;
/** Documents, and the settings of editors, agents and CI. */
const PROSE = /\.(md|rst|adoc)$|(^|\/)(LICEN[CS]E$|\.gitignore$|\.(claude|codex|cursor|gemini|github|vscode|idea)\/)/i;
const SECRET = [
  /(^|\/)(\.env[^/]*|[^/]*\.env|\.dev\.vars[^/]*|\.(npmrc|yarnrc(\.yml)?|netrc|pypirc|pgpass|htpasswd|git-credentials))$/i,
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|asc|ovpn|tfvars(\.json)?|tfstate(\.backup)?)$/i,
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)[^/]*|kubeconfig)$|(^|\/)\.(ssh|aws|gnupg|kube|docker)\//i,
];
/** Source code with such a name, like `credentials.ts`, usually handles secrets and holds none. */
const SECRET_DATA =
  /secret|credential|passw|service[._-]?account|(api|private|access)[._-]?key|(^|[/._-])(keys?|tokens?)(\.\w+)?$/i;

export function isSourceFile(file: string): boolean {
  return SOURCE.test(file);
}

export function isTestFile(file: string): boolean {
  return TEST.test(file);
}

export function isSnapshotFile(file: string): boolean {
  return SNAPSHOT.test(file);
}

/** Says whether a file configures a tool. Such a file affects tests although none of them imports it. */
export function isConfigFile(file: string): boolean {
  return CONFIG.test(file);
}

export function isProseFile(file: string): boolean {
  return PROSE.test(file);
}

/** Says whether a file is named like one that holds secrets. Its content is never kept or shown. */
export function isSecretFile(file: string): boolean {
  return SECRET.some((pattern) => pattern.test(file)) || (!isSourceFile(file) && SECRET_DATA.test(file));
}

/** Returns a file's name up to its first dot, or its folder's name if that would be "index". */
export function stemOf(file: string): string {
  const [name = '', folder] = file.split('/').reverse();
  const stem = name.replace(/(?<=.)\..*/s, '');
  return stem === 'index' && folder ? folder : stem;
}
