/** Describes the shape of a runner's config, so that `testwire init` can add the reporter to it. */
export interface RunnerSetup {
  /** These are the names of its config files, in the order in which the runner prefers them. */
  configFiles: string[];
  /** These keys lead from the config to its list of reporters. */
  reportersPath: string[];
  /** The runner chooses these reporters by itself when a config lists none. */
  defaultReporters: string[];
  /** A config with one of these keys beside `reporters` runs other folders as projects, and its reporters serve them all. */
  projectKeys: string[];
  /** A project's own config may list reporters, which apply when it runs alone, without a warning from the runner. */
  projectMayListReporters: boolean;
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
  /** The reporters are always an array, so one config can spread those of another. */
  reportersAreArray: boolean;
  /** The spellings of the flags that set the config file, the root folder and the reporters. */
  flags: { config: string[]; root: string[]; reporter: [string, ...string[]] };
  /** In this version a folder with no config uses that of a folder above it, which a new config would hide. */
  searchesUp(version: string): boolean;
  /** A TypeScript config that does not mention the runner needs this first line to accept the runner's keys. */
  typesLine?: string;
  /** The empty config that `init` creates if there is none, before it adds the reporter. */
  newConfig: { file: string; text: string };
}
