import { HEADLINE_LENGTH } from '@testwire/core/model';
import { clip, UsageError } from '@testwire/core/util';
import type { Review } from '@testwire/core/wire';
import { ReviewSchema } from '@testwire/core/wire';
import { readAgents, review, reviewView, safeName, saveReview } from '@testwire/insights/review';
import type { Command } from '../command.ts';
import { documentOf, print, redacted } from '../output.ts';

export const consolidate: Command = {
  usage: '<streams or finding lines...>',
  about:
    'Set several runs or reviewers side by side: findings by consensus, and tasks\nA finding line is: [NAME] 🔴 description | File: path | Task: id',
  flags: {
    save: { value: '<name>', help: 'also write .local/reviews/<name>-<NN>.md' },
    prd: { value: '<path>', help: 'the requirements document that the review refers to' },
  },
  schema: ReviewSchema,
  takes: Number.POSITIVE_INFINITY,
  async run(context) {
    const began = performance.now();
    const { positionals, values, cwd } = context;
    if (!positionals.length)
      throw new UsageError('name the streams or files of finding lines, or - for standard input.');
    const name = values.save?.map(safeName)[0];
    const prd = values.prd?.[0];
    const { agents, warnings } = await readAgents(positionals, cwd, context.options.stateDir);
    const content = review(agents, warnings);
    const document = redacted(context, documentOf<Review>(context, began, content, content));
    const saved = name ? `; saved as ${saveReview(document, cwd, name, prd)}` : '';
    const headline = clip(document.headline, HEADLINE_LENGTH - saved.length) + saved;
    print(context, { ...document, headline }, (shown) => reviewView(shown, prd, name));
    return Number(!document.ok);
  },
};
