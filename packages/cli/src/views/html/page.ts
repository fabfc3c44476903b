import { createHash } from 'node:crypto';
import { at, fullName } from '@testwire/core/analysis';
import type { CoverageSummary, Failure, Flaky, RunResult, Suspect } from '@testwire/core/model';
import { METRICS } from '@testwire/core/model';
import { groupBy, plural } from '@testwire/core/util';
import { describePackage } from '@testwire/history';
import { logAssigner } from '../entry.ts';
import { SCRIPT, STYLE } from './assets.ts';
import { diffBlock, failureCard, logBlock, mentionLine } from './failure.ts';
import { type Content, html, Markup } from './markup.ts';

const OPEN_ENTRIES = 3;

const cspHash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const words = (code: string): string => code.replaceAll('_', ' ');

function section(title: string, items: Content[], filtered = true): Content {
  return (
    items.length > 0 && html`<section${filtered && html` class="filtered"`}><h2>${title}</h2>\n${items}</section>\n`
  );
}

function header({ status, headline, summary, changes, metadata, uncounted, stamp: { timestamp } }: RunResult): Markup {
  const { failed, passed, skipped, flaky, brokenFiles, duration } = summary;
  const further = {
    skipped,
    flaky,
    'files broken': brokenFiles,
    new: changes?.new,
    'still failing': changes?.stillFailing,
    fixed: changes?.fixed,
    dropped: changes?.dropped,
  };
  const counts = uncounted
    ? []
    : [...Object.entries({ failed, passed }), ...Object.entries(further).filter(([, count]) => count)];
  const about = [
    metadata.framework,
    !uncounted && `${duration} ms`,
    timestamp.replace(/T(.{8}).*Z$/, ' $1 UTC'),
  ].filter(Boolean);
  return html`<header class="${status}"><p class="tone">${status}</p><h1>${headline}</h1>
<ul class="counts">${counts.map(([name, count]) => html`<li><b>${count}</b> ${name}</li>`)}<li>${about.join(' · ')}</li></ul></header>`;
}

function notices({ errors, warnings }: RunResult): Markup[] {
  const notice = (tone: string, code: string, message: string, more?: string): Markup =>
    html`<div class="card ${tone}"><pre class="message"><span class="tone">${code}</span>\n${message}${more && `\n${more}`}</pre></div>\n`;
  return [
    ...errors.map(({ code, message, stack }) => notice('error', code, message, stack)),
    ...warnings
      // These warnings are left out, because the counts and the list of flaky tests already say the same.
      .filter(({ code }) => code !== 'SKIPPED_TESTS' && code !== 'FLAKY_TESTS')
      .map(({ severity, code, message, details }) => notice(severity, code, message, details)),
  ];
}

function flakyCard(test: Flaky): Markup {
  return html`<div class="card item"><b>${fullName(test)}</b> <code class="soft">${at(test)}</code>
<span class="tag">${words(test.pattern)}</span> <span class="tag">failed ${Math.round(test.failureRate * 100)}% of ${plural(test.totalRuns, 'run')}</span>
${test.message && html`<pre class="message soft">${test.message}</pre>`}</div>\n`;
}

function suspectCard({ file, ranges, reason, functions = [], packages = [], diff }: Suspect): Markup {
  const tags = [words(reason), ...functions.map((name) => `in ${name}`), ...packages.map(describePackage)];
  return html`<div class="card item"><code>${file}${ranges && `:${ranges}`}</code>${tags.map((tag) => html` <span class="tag">${tag}</span>`)}${diff && diffBlock(diff)}</div>\n`;
}

function coverageCard(coverage: CoverageSummary): Markup {
  const rows = METRICS.map((name) => {
    const { percentage, covered, total } = coverage[name];
    return html`<tr><th scope="row">${name}</th><td><meter aria-label="${name}" max="100" value="${percentage}"></meter></td>
<td>${percentage}%</td><td class="soft">${covered} of ${total}</td></tr>`;
  });
  const gaps = (coverage.gaps ?? []).map(
    ({ file, ranges, type }) =>
      html`<p class="item">Not run: <code>${file}${ranges && `:${ranges}`}</code> <span class="tag">${words(type)}</span></p>`,
  );
  return html`<div class="card"><table>${rows}</table>${gaps}</div>`;
}

/** Makes one page that needs no other file. `all` are the run's failures, ungrouped, when its source has them. */
export function pageView(result: RunResult, all: Failure[] = []): string {
  const { distinct: failures, more = [], omitted, flaky, suspects = [], coverage } = result;
  const members = groupBy(all, ({ errorId }) => errorId);
  const logs = logAssigner(result.logs);
  const cards = [
    ...failures.map((one, index) => failureCard(one, members.get(one.errorId), logs.take(one), index < OPEN_ENTRIES)),
    ...more.map((one) => html`<div class="card item">${mentionLine(one)}</div>\n`),
    ...(omitted ? [html`<p class="soft">Not on this page: ${plural(omitted, 'other failure')}.</p>`] : []),
  ];
  const edits = suspects.map(suspectCard);
  const output = logs
    .rest()
    .map(
      (log) =>
        html`<details class="card item"><summary>${log.test ?? (log.file || 'The run')}</summary>${logBlock(log)}</details>\n`,
    );
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${cspHash(STYLE)}; script-src ${cspHash(SCRIPT)}">
<title>${result.status}: ${result.headline}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
${header(result)}
<main>
${notices(result)}
<div id="tools" role="search" hidden><label for="filter">Filter</label>
<input id="filter" type="search" autocomplete="off" placeholder="Name, file or message (press /)">
<span id="status" class="soft" role="status"></span><button id="toggle" type="button">Expand all</button></div>
${section('Failures', cards)}${section('Edited since they passed', edits)}${section('Flaky tests', flaky.map(flakyCard))}
${section('Coverage', coverage ? [coverageCard(coverage)] : [], false)}${section('Other output', output)}
</main>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>`.text;
}
