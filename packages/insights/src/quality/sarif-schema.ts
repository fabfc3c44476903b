import { count } from '@testwire/core/model';
import * as v from 'valibot';

// These are the parts of SARIF 2.1.0 that we read.

const text = v.optional(v.string());
const index = v.optional(v.number(), -1);
const level = v.optional(v.picklist(['error', 'warning', 'note', 'none']));
const list = <Entries extends v.ObjectEntries>(entries: Entries) => v.nullish(v.array(v.object(entries)), []);
const artifact = v.optional(v.object({ uri: text, uriBaseId: text, index }));
const messageStrings = v.nullish(v.record(v.string(), v.object({ text })), {});
const configuration = v.optional(v.object({ level }));
const reference = v.optional(
  v.object({ id: text, index, guid: text, toolComponent: v.optional(v.object({ name: text, index, guid: text })) }),
);
const notice = {
  level,
  message: v.object({ text, id: text, arguments: v.nullish(v.array(v.string())) }),
  locations: list({
    physicalLocation: v.optional(
      v.object({ artifactLocation: artifact, region: v.optional(v.object({ startLine: v.optional(count) })) }),
    ),
  }),
};
const component = {
  name: v.string(),
  guid: text,
  globalMessageStrings: messageStrings,
  rules: list({ id: text, guid: text, messageStrings, defaultConfiguration: configuration }),
};

export const RunSchema = v.object({
  tool: v.object({ driver: v.object(component), extensions: list(component) }),
  originalUriBaseIds: v.optional(v.record(v.string(), artifact), {}),
  artifacts: list({ location: artifact }),
  invocations: list({
    executionSuccessful: v.optional(v.boolean()),
    ruleConfigurationOverrides: list({ descriptor: reference, configuration }),
    toolConfigurationNotifications: list(notice),
    toolExecutionNotifications: list(notice),
  }),
  // An empty list is a clean result. No list means that the tool did not run.
  results: v.nullish(
    v.array(
      v.object({
        ...notice,
        ruleId: text,
        ruleIndex: index,
        rule: reference,
        provenance: v.optional(v.object({ invocationIndex: v.optional(v.number()) })),
        kind: v.optional(v.string(), 'fail'),
        baselineState: text,
        suppressions: list({ status: v.optional(v.string(), 'accepted') }),
        fixes: list({}),
      }),
    ),
  ),
});

export type SarifRun = v.InferOutput<typeof RunSchema>;
export type SarifResult = NonNullable<SarifRun['results']>[number];
export type SarifNotice = SarifRun['invocations'][number]['toolExecutionNotifications'][number];
