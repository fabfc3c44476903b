/** An editor throws this when it cannot change a file safely. The message completes the sentence "It was left alone because…". */
export class Refusal extends Error {}
