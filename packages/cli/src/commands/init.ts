import { listSome, plural } from '@testwire/core/util';
import { createDocument } from '@testwire/core/wire';
import { AGENT_NAMES } from '@testwire/setup/agents';
import { type Setup, SetupSchema } from '@testwire/setup/edit/schema';
import type { Command } from '../command.ts';
import { SCRIPT_FLAGS, scriptOf } from '../hook/script-flags.ts';
import { print, redacted, stampFor } from '../output.ts';
import { setupView } from '../views/setup.ts';

function headlineOf(files: Setup['data']['files'], dryRun: boolean, fault: string | undefined): string {
  const changed = files.filter(({ change }) => change === 'created' || change === 'edited').length;
  const manual = files.filter(({ change }) => change === 'manual').map(({ path }) => path);
  const lead = `${changed ? plural(changed, 'file') : 'No file'} ${dryRun ? 'would change' : 'changed'}`;
  if (manual.length) return `${lead}; to be edited by hand: ${listSome(manual, 3)}`;
  if (fault) return `${lead}. ${fault}`;
  return changed ? lead : `${lead}: nothing is missing`;
}

export const init: Command = {
  usage: '[--agent <name>]... [--hook] [--script <name>] [--dry-run]',
  about:
    "Set this project up for coding agents\nIt adds the reporter to each runner's config, and instructions to AGENTS.md. Running it again changes nothing more.",
  flags: {
    agent: {
      value: `<${AGENT_NAMES.join(' | ')}>`,
      multiple: true,
      help: 'serve this agent, instead of those whose files are here',
    },
    hook: { help: 'also run the tests when the agent stops after an edit' },
    ...SCRIPT_FLAGS,
    'dry-run': { help: 'list the changes, and write nothing' },
  },
  schema: SetupSchema,
  takes: 0,
  readsConfig: true,
  async run(context) {
    const began = performance.now();
    const { cwd, values } = context;
    const dryRun = values['dry-run'] !== undefined;
    // The parser is large, and `--help` loads every command.
    const { initProject } = await import('@testwire/setup/init');
    const { files, warnings } = await initProject({
      cwd,
      agents: values.agent ?? [],
      hook: values.hook || values.script || values.command ? scriptOf(values) : undefined,
      dryRun,
    });
    const document = createDocument<Setup>(stampFor(context, files), {
      outputType: 'setup',
      status: warnings.length || files.some(({ change }) => change === 'manual') ? 'warning' : 'success',
      headline: headlineOf(files, dryRun, warnings[0]?.message),
      duration: performance.now() - began,
      data: { files },
      warnings,
    });
    // A person has to see every file that was changed, so no budget applies unless one is asked for.
    const budget = context.flags.budget === undefined ? 0 : context.options.budget;
    print(
      { ...context, options: { ...context.options, brief: false, budget } },
      redacted(context, document),
      setupView,
    );
    return 0;
  },
};
