export { proveChange } from './prove.ts';
export { type Proof, ProofSchema } from './schema.ts';
