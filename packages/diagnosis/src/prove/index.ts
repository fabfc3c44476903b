export { proveChange } from './prove.ts';
