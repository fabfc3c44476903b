/** Taken at load: a test that runs in this process may change directory. */
export const START_DIRECTORY: string = process.cwd();
