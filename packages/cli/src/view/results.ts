export { summaryView as resultsView } from '../../../core/src/view/summary.ts';
