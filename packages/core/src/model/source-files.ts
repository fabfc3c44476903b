/** What the analysis may ask about the user's files. It never reads the disk itself. */
export interface SourceFiles {
  /** The folder that the run started in. Relative paths start from here. */
  readonly cwd: string;
  relative(file: string): string;
  exists(file: string): boolean;
  /** Says whether a file is in the repository and is not a dependency. */
  owns(file: string): boolean;
  /** Reads the version of the installed package in this folder. */
  versionIn(folder: string): string | undefined;
  /** Returns undefined for a file that is missing, huge or outside the repository. */
  lines(file: string): string[] | undefined;
}
