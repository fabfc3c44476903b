/** An editor throws this when it cannot change a file safely. The message completes the sentence "It was left alone because…". */
export class Refusal extends Error {}

export const NOT_INSTALLED = 'the testwire command is not installed in this project';
export const INSTALL_FIRST = 'Add testwire to the devDependencies, and run init again';
