import { judge, toSummary } from '../analysis/verdict.ts';
import { warning } from '../model/notices.ts';
import { isOk } from '../model/status.ts';
import { FlakySchema } from '../model/summary.ts';
import { attempt } from '../util/errors.ts';
import type { CompleteMessage } from '../wire/messages.ts';
import { isBriefLine } from '../wire/messages.ts';
import { isLegacyVersion } from '../wire/versions.ts';
import { EPOCH, failureWithDefaults } from './defaults.ts';

type Data = CompleteMessage['data'];

const milliseconds = (duration = 0): number => Math.round(duration);

function fromLegacyData(data: Data, timestamp: string): Data {
  const { suites = [], failures: listed = [], flaky = [] } = data;
  const failures = listed.map((old) => {
    // 1.0.0 has no `kind`. A failure without a test's name comes from a hook, or from loading the file if the file has no tests.
    const loaded = (): boolean => suites.some(({ file, total }) => file === old.file && total > 0);
    return failureWithDefaults(
      { ...old, kind: old.kind ?? (old.testName ? 'test' : loaded() ? 'hook' : 'load') },
      timestamp,
    );
  });
  const { total, passed, failed, skipped = Math.max(0, total - passed - failed) } = data.summary;
  const omitted = Math.max(0, failed - failures.length);
  const counts = { passed, failed, skipped, flaky: data.summary.flaky ?? flaky.length, duration: 0 };
  return {
    ...data,
    summary: {
      ...toSummary(counts),
      ...data.summary,
      duration: milliseconds(data.summary.duration),
      problems: failures.length + omitted || undefined,
    },
    suites: suites.map((suite) => ({ ...suite, duration: milliseconds(suite.duration) })),
    failures,
    omitted: omitted || undefined,
    // In 1.0.0 a pattern is any text.
    flaky: flaky.map((test) =>
      FlakySchema.entries.pattern.options.includes(test.pattern) ? test : { ...test, pattern: 'intermittent_failure' },
    ),
  };
}

/** Gives a 1.0.0 document the fields that later versions always have. Other writers leave out more of them than we do. */
function fromLegacy(complete: CompleteMessage): CompleteMessage {
  const { status, timestamp = EPOCH, actionSuggestions = [], warnings = [], errors = [] } = complete;
  const data = fromLegacyData(complete.data, timestamp);
  const verdict = judge({ ...data, errors, warnings, retried: false });
  const metadata: Partial<CompleteMessage['metadata']> = complete.metadata ?? {};
  return {
    ...complete,
    headline: isOk(verdict.status) && !isOk(status) ? `The run ended with status ${status}` : verdict.headline,
    outputType: complete.outputType ?? 'test_results',
    timestamp,
    metadata: {
      agentId: 'unknown',
      agentVersion: 'unknown',
      environment: 'unknown',
      ...metadata,
      duration: milliseconds(metadata.duration ?? data.summary.duration),
    },
    data,
    actionSuggestions,
    warnings,
    errors,
  };
}

/** Makes a last line of any version or form readable as the latest, and warns of another major version. */
export function upgrade(given: CompleteMessage): CompleteMessage {
  const { schemaVersion, data, warnings = [], errors = [] } = given;
  const complete = isBriefLine(given)
    ? { ...given, data: { ...data, failures: data?.failures ?? [] }, warnings, errors }
    : given;
  if (typeof schemaVersion === 'string' && !schemaVersion.startsWith('1.')) {
    const message = `This reader knows version 1 of the format, and the result is in ${schemaVersion}`;
    return {
      ...complete,
      warnings: [...(Array.isArray(warnings) ? warnings : []), warning('VERSION_UNAVAILABLE', message)],
    };
  }
  const counted = [data?.summary?.total, data?.summary?.passed, data?.summary?.failed].every(Number.isInteger);
  // Without counts it was written with `fields`, and is returned as it is.
  if (!isLegacyVersion(schemaVersion) || !counted) return complete;
  // This throws if its lists have another shape. A command then checks the line against the format, and says which field is wrong.
  return attempt(() => fromLegacy(complete)) ?? complete;
}
