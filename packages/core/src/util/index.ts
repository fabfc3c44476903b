export { addNew, counter, groupBy, memoize, sum, unlessEmpty } from './collections.ts';
export { attempt, bareMessageOf, messageOf, UsageError } from './errors.ts';
export { type Argument, groupArguments, groupParsedArguments, joinFlags, matchFlags } from './flags.ts';
export { hash, hashJson } from './hash.ts';
export { endOfValue } from './json.ts';
export { DEFAULT_BUDGET, LIMITS } from './limits.ts';
export { largestThatFits, percent, round2, toRanges } from './numbers.ts';
export { foldersUp, isWithin, relativeTo } from './paths.ts';
export { inFolder, namesProgram, quote, splitCommands } from './shell.ts';
export {
  clip,
  clipMiddle,
  clipStart,
  compareText,
  escapeRegExp,
  extendTail,
  firstLine,
  listSome,
  oneLine,
  plain,
  plural,
  sliceWhole,
} from './text.ts';
export { escapeCharacter, visible, visibleLine } from './visible.ts';
