export { briefResult } from './brief/result.ts';
export { shortenFailure } from './budget/shorten.ts';
export { toDocument } from './document.ts';
export { renderDocument, renderResult } from './render.ts';
export { type Colours, headlineView, historyLines } from './summary.ts';
