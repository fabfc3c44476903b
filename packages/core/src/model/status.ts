/** The statuses are listed from best to worst. */
export const STATUSES = ['success', 'warning', 'failure', 'error'] as const;

export type Status = (typeof STATUSES)[number];

export function isOk(status: Status): boolean {
  return status === 'success' || status === 'warning';
}

export const HEADLINE_LENGTH = 200;
