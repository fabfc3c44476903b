/** Bad use or unreadable input. Its message is all that the user needs, so it has no stack. */
export class UsageError extends Error {
  /** The message without the product's name. */
  readonly bareMessage: string;

  constructor(message: string) {
    super(`testwire: ${message}`);
    this.bareMessage = message;
    this.stack = this.message;
  }
}

/** Returns an error's text for use inside another message. It avoids `instanceof`, since each bundle has its own UsageError. */
export function bareMessageOf(error: unknown): string {
  return (error as Partial<UsageError> | undefined)?.bareMessage ?? messageOf(error);
}

/** Returns undefined if the work throws. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
