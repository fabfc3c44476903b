import { errorKey } from '../analysis/errors/group.ts';
import { judge } from '../analysis/verdict.ts';
import { warning } from '../model/notices.ts';
import { isOk } from '../model/status.ts';
import { hash } from '../util/hash.ts';
import type { CompleteMessage } from '../wire/messages.ts';

/** Gives a 1.0.0 document the fields that 1.1.0 always has, and warns of another major version. */
export function upgrade(complete: CompleteMessage): CompleteMessage {
  const { schemaVersion, status, data } = complete;
  let result = { ...complete, ok: isOk(status) };
  if (typeof schemaVersion === 'string' && !schemaVersion.startsWith('1.')) {
    const message = `This reader knows version 1 of the format, and the result is in ${schemaVersion}`;
    result.warnings = [
      ...(Array.isArray(complete.warnings) ? complete.warnings : []),
      warning('VERSION_UNAVAILABLE', message),
    ];
  }
  if (complete.headline !== undefined || !Array.isArray(data?.failures) || !data.summary) return result;
  try {
    const failures = data.failures.map((old) => {
      // 1.0.0 has no kind. A failure without a test's name is a hook's or, if the file has no tests, the file's.
      const loaded = (): boolean => data.suites.some(({ file, total }) => file === old.file && total > 0);
      const failure = {
        ...old,
        kind: old.kind ?? (old.testName ? 'test' : loaded() ? 'hook' : 'load'),
        line: old.line || null,
      };
      return { ...failure, errorId: old.errorId ?? hash(errorKey(failure), 6) };
    });
    const omitted = Math.max(0, data.summary.failed - failures.length);
    const summary = { ...data.summary, problems: failures.length + omitted || undefined };
    const { headline } = judge({ summary, failures, errors: result.errors, warnings: result.warnings, retried: false });
    if (schemaVersion === '1.0.0')
      result = { ...result, headline, data: { ...data, summary, failures, omitted: omitted || undefined } };
  } catch {
    // Written with `fields`, so it is handed on as it is.
  }
  return result;
}
