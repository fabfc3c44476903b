import { brief } from '../failure/describe.ts';
import type { Enricher } from '../failure/enrich.ts';
import type { ErrorNotice, Warning } from '../format/envelope.ts';
import { type ErrorCode, type WarningCode, warning } from '../format/notices.ts';
import type { Scrubber } from '../io/redact.ts';
import { LIMITS } from '../limits.ts';
import { clip, messageOf } from '../text.ts';
import type { RawError } from './events.ts';

const MOST_OF_ONE_CODE = 3;

/** The errors and warnings that come up during a run, cleaned for output. */
export class Remarks {
  readonly errors: ErrorNotice[] = [];
  readonly warnings: Warning[] = [];
  readonly #scrubber: Scrubber;
  readonly #enricher: Enricher;

  constructor(scrubber: Scrubber, enricher: Enricher) {
    this.#scrubber = scrubber;
    this.#enricher = enricher;
  }

  error(code: ErrorCode, said: string, raw?: RawError): ErrorNotice {
    const cause = raw && this.#enricher.error(raw);
    const detail = [cause, cause?.cause].flatMap((error) => (error ? brief(error, 2000) : [])).join('; caused by ');
    const error = { code, message: this.#clean(said) + (detail && `: ${detail}`), stack: cause?.stack || undefined };
    this.errors.push(error);
    return error;
  }

  warn(code: WarningCode, said: string): void {
    const message = this.#clean(said);
    const alike = this.warnings.filter((other) => other.code === code);
    if (alike.length < MOST_OF_ONE_CODE && !alike.some((other) => other.message === message))
      this.warnings.push(warning(code, message));
  }

  fault(where: string, error: unknown): void {
    this.warn('REPORTER_FAULT', `testwire failed at ${where}: ${clip(this.#clean(messageOf(error)), 200)}`);
  }

  /** Does a part of the work that the run can end without. */
  attempt<T>(where: string, action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      this.fault(where, error);
      return undefined;
    }
  }

  #clean(text: string): string {
    return this.#enricher.relativise(this.#scrubber.scrub(text, LIMITS.message));
  }
}
