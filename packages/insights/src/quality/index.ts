export { fixCodeSmells, optimizePerformance, reduceComplexity } from './code-advice.ts';
export { fixVulnerabilities, updateDependencies } from './dependency-advice.ts';
export { checkGates, type Gate, MAX_COMPLEXITY, parseGate, SIGNS } from './gates.ts';
export { type Measures, measure } from './measure.ts';
export { DIMENSIONS, scoreOf } from './scores.ts';
export { estimateDebt, summariseSmells } from './smells.ts';
