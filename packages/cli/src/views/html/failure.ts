import { at, errorLine, mention } from '@testwire/core/analysis';
import type { Failure, Log, Mention, TestError } from '@testwire/core/model';
import { diffRole, errorsOf, framesOf, isFailingLine, tagsOf, titleOf } from '../entry.ts';
import { html, type Markup } from './markup.ts';

function block(lines: [role: string | undefined, text: string][]): Markup {
  return html`<pre>${lines.map(([role, text], at) => html`${at > 0 && '\n'}<span class="${role}">${text}</span>`)}</pre>`;
}

export function diffBlock(diff: string): Markup {
  return block(diff.split('\n').map((line) => [diffRole(line), line]));
}

function errorBlock(error: TestError, label: string, failure: Failure): Markup {
  const frames = framesOf(error, failure);
  const values = (['expected', 'actual'] as const).flatMap((role): [string, string][] =>
    error[role] === undefined ? [] : [[role, `${`${role}:`.padEnd(9)} ${error[role]}`]],
  );
  return html`<pre class="message">${label && `${label} `}<b>${error.type}</b>: ${error.message}</pre>
${values.length > 0 && block(values)}
${error.diff && diffBlock(error.diff)}
${error.fields && block(Object.entries(error.fields).map(([name, text]) => [undefined, `${name}: ${text}`]))}
${frames.length > 0 && html`<pre class="message soft">${frames.map((frame) => `at ${frame}`).join('\n')}</pre>`}`;
}

export function logBlock({ file, test, text }: Log): Markup {
  return html`<p class="soft">Output of ${test ?? (file || 'the run')}</p><pre>\n${text}</pre>`;
}

export function mentionLine({ test, at, count }: Mention): Markup {
  return html`${test} <code class="soft">${at}</code>${count && html` <span class="tag">×${count}</span>`}`;
}

/** `members` are all the failures that have the entry's error, when the source lists them. */
export function failureCard(failure: Failure, members: Failure[] | undefined, logs: Log[], open: boolean): Markup {
  const { source, rerun, count = 1 } = failure;
  const named =
    members?.length === count
      ? members.map(mention)
      : [mention({ ...failure, count: undefined }), ...(failure.also ?? [])];
  const same = html`<details><summary>${count} failures have this error</summary><ul>
${named.map((one) => html`<li>${mentionLine(one)}</li>`)}${count > named.length && html`<li>and ${count - named.length} more</li>`}
</ul></details>`;
  const code =
    source?.code &&
    html`<p><code class="soft">${at(source)}</code></p>
${block(source.code.split('\n').map((line) => [isFailingLine(line) ? 'failing' : undefined, line]))}`;
  return html`<details class="card item"${open && html` open`}>
<summary><b>${titleOf(failure)}</b> <code class="soft">${at(failure)}</code>
${[...tagsOf(failure), failure.errorId].map((tag) => html`<span class="tag">${tag}</span> `)}
<span class="gist">${errorLine(failure.error, 160)}</span></summary>
${errorsOf(failure.error).map(({ label, error }) => errorBlock(error, label, failure))}
${code}${logs.map(logBlock)}${count > 1 && same}
${rerun && html`<p><span class="soft">Rerun:</span> <code class="command">${rerun}</code></p>`}
</details>\n`;
}
