import * as v from 'valibot';

/** The status that each error code gives a run. */
export const ERROR_STATUS = {
  NO_TESTS_FOUND: 'error',
  STARTUP_FAILED: 'error',
  INTERRUPTED: 'error',
  TIMED_OUT: 'error',
  STREAM_INCOMPLETE: 'error',
  SHARD_MISSING: 'error',
  TEARDOWN_FAILED: 'failure',
  OBSOLETE_SNAPSHOTS: 'failure',
  COVERAGE_THRESHOLD: 'failure',
  NONZERO_EXIT: 'failure',
} as const;

const WARNING_SEVERITY = {
  NO_TESTS_RAN: 'warning',
  FAILING_TESTS_DROPPED: 'warning',
  FLAKY_TESTS: 'warning',
  TEARDOWN_FAILED: 'warning',
  OBSOLETE_SNAPSHOTS: 'warning',
  COVERAGE_BELOW_THRESHOLD: 'warning',
  BAILED: 'warning',
  VERSION_UNAVAILABLE: 'warning',
  STATE_UNAVAILABLE: 'warning',
  REPORTER_FAULT: 'warning',
  QUALITY_GATE_FAILURE: 'warning',
  INPUT_INCOMPLETE: 'warning',
  SETUP_FAULT: 'warning',
  AGENT_UNAVAILABLE: 'warning',
  UNREADABLE_FINDING: 'warning',
  INCOMPLETE_FINDING: 'warning',
  SCRIPT_NOT_RUN: 'warning',
  OPEN_HANDLES: 'warning',
  COVERAGE_INCOMPLETE: 'warning',
  WATCHING: 'warning',
  FAILURES_NOT_RUN: 'warning',
  TESTS_CHANGED_TO_PASS: 'warning',
  PASSED_WITHOUT_EDIT: 'warning',
  SHELL_VARIABLE: 'warning',
  STALE_BUILD: 'warning',
  EDITS_NOT_RUN: 'warning',
  NOT_INSPECTED: 'warning',
  RESULT_CHANGED: 'warning',
  SEVERAL_TESTS: 'info',
  LIMIT_REACHED: 'info',
  TASKS_CACHED: 'info',
  NOT_REUSED: 'info',
  SKIPPED_TESTS: 'info',
  SNAPSHOTS_WRITTEN: 'info',
  LOGS_HIDDEN: 'info',
  OUTPUT_TRUNCATED: 'info',
  NOT_MEASURED: 'info',
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;
export type WarningCode = keyof typeof WARNING_SEVERITY;

export function warning(code: WarningCode, message: string, details?: string): Warning {
  return { code, message, severity: WARNING_SEVERITY[code], details };
}

export const ErrorNoticeSchema = v.object({ code: v.string(), message: v.string(), stack: v.optional(v.string()) });

export const WarningSchema = v.object({
  code: v.string(),
  message: v.string(),
  severity: v.picklist(['warning', 'info']),
  details: v.optional(v.string()),
});

export type ErrorNotice = v.InferOutput<typeof ErrorNoticeSchema>;

export type Warning = v.InferOutput<typeof WarningSchema>;
