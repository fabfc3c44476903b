import { errorLine } from '../analysis/errors/describe.ts';
import type { FailureBuilder } from '../analysis/errors/failure-builder.ts';
import type { TextCleaner } from '../analysis/secrets/redact.ts';
import type { ErrorCode, ErrorNotice, Warning, WarningCode } from '../model/notices.ts';
import { warning } from '../model/notices.ts';
import type { RawError } from '../model/raw-error.ts';
import { messageOf } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { clip } from '../util/text.ts';

const MOST_OF_ONE_CODE = 3;

/** The errors and warnings that come up during a run, cleaned for output. */
export class NoticeList {
  readonly errors: ErrorNotice[] = [];
  readonly warnings: Warning[] = [];
  readonly #cleaner: TextCleaner;
  readonly #builder: FailureBuilder;

  constructor(cleaner: TextCleaner, builder: FailureBuilder) {
    this.#cleaner = cleaner;
    this.#builder = builder;
  }

  error(code: ErrorCode, said: string, raw?: RawError): ErrorNotice {
    const cause = raw && this.#builder.error(raw);
    const detail = [cause, cause?.cause].flatMap((error) => (error ? errorLine(error, 2000) : [])).join('; caused by ');
    const error = { code, message: this.#clean(said) + (detail && `: ${detail}`), stack: cause?.stack || undefined };
    this.errors.push(error);
    return error;
  }

  warn(code: WarningCode, said: string, details?: string): void {
    const message = this.#clean(said);
    const alike = this.warnings.filter((other) => other.code === code);
    if (alike.length < MOST_OF_ONE_CODE && !alike.some((other) => other.message === message))
      this.warnings.push(warning(code, message, details && this.#clean(details)));
  }

  fault(where: string, error: unknown): void {
    this.warn('REPORTER_FAULT', `testwire failed at ${where}: ${clip(this.#clean(messageOf(error)), 200)}`);
  }

  /** Runs work that the result can do without. If it throws, the run gets a warning and goes on. */
  attempt<T>(where: string, action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      this.fault(where, error);
      return undefined;
    }
  }

  #clean(text: string): string {
    return this.#builder.relativise(this.#cleaner.clean(text, LIMITS.message));
  }
}
