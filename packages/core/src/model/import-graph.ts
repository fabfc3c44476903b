/** The files that each file imports, by absolute path. It starts from the test files that failed. */
export type ImportsByFile = Record<string, string[]>;
