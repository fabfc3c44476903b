/** Bad use or unreadable input. Its message is all that the user needs, so it has no stack. */
export class UsageError extends Error {
  constructor(message: string) {
    super(`testwire: ${message}`);
    this.stack = this.message;
  }
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
