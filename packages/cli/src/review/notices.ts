import type { Warning } from '../../../core/src/format/envelope.ts';

export function reviewWarning(
  code: 'AGENT_UNAVAILABLE' | 'UNREADABLE_FINDING' | 'INCOMPLETE_FINDING',
  message: string,
  details?: string,
): Warning {
  return { code, message, severity: 'warning', details };
}
