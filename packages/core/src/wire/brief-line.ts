import type { CompleteMessage } from './messages.ts';

/** A brief line is a subset of the ordinary one. It keeps the headline, and has neither an `outputType` nor a summary. */
export function isBriefLine({ outputType, headline, data }: Partial<CompleteMessage>): boolean {
  return outputType === undefined && typeof headline === 'string' && !data?.summary;
}
