export { assessQuality, type NotMeasured } from './assess.ts';
export { SIGNS } from './gates.ts';
