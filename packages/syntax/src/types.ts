export interface OutlinedFunction {
  /** An anonymous function has no name. */
  name?: string;
  /** The name with its class or object in front, such as `Cart.add`. */
  fullName?: string;
  firstLine: number;
  lastLine: number;
  /** Offsets into the file's text. A block includes its braces, and any other body is an arrow function's expression. */
  body: { start: number; end: number; isBlock: boolean };
}

/** Lists a file's functions, each before those inside it. Returns undefined if the file cannot be parsed. */
export type Outliner = (file: string, text: string) => OutlinedFunction[] | undefined;

/** What the analysis asks of a parser. */
export interface Parser {
  outlineOf: Outliner;
  /** Says whether two versions of a file differ only in comments and layout. */
  isCosmetic(file: string, before: string, after: string): boolean;
}
