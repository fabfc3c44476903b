export { builtFile } from './built-file.ts';
export { type Limits, reasonToStop } from './limits.ts';
export { withTempFolder } from './temp-folder.ts';
