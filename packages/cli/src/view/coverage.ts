export { headlineView as coverageView } from '../../../core/src/view/summary.ts';
