export { readAgents } from './agents.ts';
export { describeFailure, describeTest, severityOf } from './finding.ts';
export { GENERAL, MARKS } from './line.ts';
export { reviewView } from './markdown.ts';
export { review } from './review.ts';
export { safeName, saveReview } from './save.ts';
