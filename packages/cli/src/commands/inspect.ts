import { UsageError } from '@testwire/core/util';
import { createDocument } from '@testwire/core/wire';
import { inspect as inspectTest } from '@testwire/inspector/inspect';
import type { Inspection } from '@testwire/inspector/schema';
import { InspectionSchema } from '@testwire/inspector/schema';
import type { Command } from '../command.ts';
import { print, stampFor } from '../output.ts';
import { deadlineOf, interruptible } from '../stopping.ts';
import { inspectionView } from '../views/inspection.ts';

export const inspect: Command = {
  usage: '<errorId | file | file:line | part of a name>',
  about:
    'Show values from inside one test, with no edit\nIt runs the test again, and gives the variables at the throw or assertion that fails it.',
  flags: {
    at: { value: '<file:line>', multiple: true, help: 'also give the variables each time before this line runs' },
    calls: { value: '<file:function>', multiple: true, help: "also give this function's arguments and results" },
    expr: { value: "<'code'>", multiple: true, help: 'evaluate this at each --at, or else where the test fails' },
    timeout: { value: '<time>', help: 'stop after this long and give what was read: 60s' },
  },
  schema: InspectionSchema,
  takes: 1,
  async run(context) {
    const { cwd, options, flags, values } = context;
    const [selector] = context.positionals;
    if (!selector?.trim()) throw new UsageError(`name the test to inspect. Usage: testwire inspect ${inspect.usage}`);
    const timeout = deadlineOf(values.timeout?.[0] ?? '60s');
    const { at = [], calls = [], expr: expressions = [] } = values;
    const content = await interruptible((signal) =>
      inspectTest({ cwd, options, flags: { redact: flags.redact }, selector, at, calls, expressions, timeout, signal }),
    );
    const document = createDocument<Inspection>(stampFor(context, content.data), content);
    print(context, document, inspectionView);
    return Number(!document.ok);
  },
};
