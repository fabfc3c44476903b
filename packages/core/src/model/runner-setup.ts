/** Describes the shape of a runner's config, so that `testwire init` can add the reporter to it. */
export interface RunnerSetup {
  /** These are the names of its config files, in the order in which the runner prefers them. */
  configFiles: string[];
  /** These keys lead from the config to its list of reporters. */
  reportersPath: string[];
  /** The runner chooses these reporters by itself when a config lists none. */
  defaultReporters: string[];
  /** A config with one of these keys beside `reporters` runs other folders as projects, whose configs take no reporters. */
  projectKeys: string[];
  /** A file that matches this lists projects too. */
  projectsFile?: RegExp;
  /** A config with one of these keys inherits settings from another module. */
  inheritKeys: string[];
  /** These functions take the config as their first argument and keep its reporters. */
  wrappers: string[];
  /** Each of these modules exports a function that returns such a wrapper. */
  wrapperFactories: string[];
  /** These functions merge their arguments, and join the lists in them. */
  mergers: string[];
  /** A folder with no config uses that of a folder above it, which a new config would hide. */
  searchesUp: boolean;
  /** A TypeScript config that does not mention the runner needs this first line to accept the runner's keys. */
  typesLine?: string;
  /** This config is made where there is none. The reporter is then added to it as to any other. */
  newConfig: { file: string; text: string };
}
