import { isOk } from '../model/status.ts';
import type { Document } from '../wire/document.ts';
import { selectFields } from '../wire/fields.ts';
import { briefEnvelope, isActionable } from './brief/envelope.ts';
import { briefResult } from './brief/result.ts';
import { toDocument } from './document.ts';
import type { JsonFormat } from './json-format.ts';
import { fit, inVersion, ordinaryFormat } from './ordinary.ts';

function condenseReport(document: Document): object {
  const suggestions = document.actionSuggestions.map(({ action, steps, automation }) => ({
    action,
    steps,
    automation: automation && { command: automation.command },
  }));
  return briefEnvelope({ ...document, warnings: document.warnings.filter(isActionable) }, document.data, suggestions);
}

/** A subset of the ordinary format, under the same paths, for a model that reads the line itself. */
export const briefFormat: JsonFormat = {
  result(result, options, rest) {
    // The output of tests that passed helps with no fix, unless it was asked for or a test was named.
    const hasLogs = !isOk(result.status) || options.logs === 'all' || result.filtered;
    const document = inVersion(toDocument(hasLogs ? result : { ...result, logs: undefined }), options);
    return selectFields(briefResult(document, options.budget, rest, result.headlineCounts), options.fields);
  },
  report(document, options) {
    // A person reads what `init` changed, also when the config that it wrote says `brief`.
    if (document.outputType === 'setup') return ordinaryFormat.report(document, options);
    return condenseReport(fit(inVersion(document, options), options.budget, condenseReport));
  },
  message: ordinaryFormat.message,
};
