/** No compiler or resolver acts on these fields. What is really installed has inputs of its own. */
const INERT_FIELDS = `version description keywords author contributors maintainers license homepage repository bugs
  funding private files publishConfig dependencies devDependencies packageManager scripts`.split(/\s+/);

/** Picks what tools may need of a package.json: all but the inert fields, the scripts that may run tests, and the scripts that those call. */
export function relevantPartOf(manifest: { scripts?: object }, runner: string): unknown[] {
  const scripts = Object.entries(manifest.scripts ?? {});
  // A script may start a runner in a way that cannot be seen from inside it, such as under a fake clock.
  const running = new Set(scripts.filter((script) => ['test', runner].some((word) => script.join().includes(word))));
  for (const [, text] of running) for (const script of scripts) if (text.includes(script[0])) running.add(script);
  return [Object.entries(manifest).filter(([field]) => !INERT_FIELDS.includes(field)), [...running]];
}
