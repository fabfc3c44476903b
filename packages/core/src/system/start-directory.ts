/** This is read at load, because a test that runs in this process may change the directory. */
export const START_DIRECTORY: string = process.cwd();
