import type { Colours } from '@testwire/core/formats';
import { headlineView } from '@testwire/core/formats';
import { oneLine, plural } from '@testwire/core/util';
import type { AgentStatus } from '@testwire/core/wire';
import type { Service } from '../status/check.ts';
import { type Row, section, suggestionView } from './layout.ts';

const WORKING = ['available', 'configured', 'via_testwire_run'];

function serviceRows(services: Service[], lacking: string, c: Colours): Row[] {
  return services.map(({ service, status, version }) => {
    const mark = WORKING.includes(status) ? c.green('✓') : status === 'broken' ? c.red('✗') : lacking;
    const words = [version, status === 'available' && version ? '' : status.replaceAll('_', ' ')];
    return [service, `${mark} ${words.filter(Boolean).join(', ')}`];
  });
}

function historyRows(stats: AgentStatus['data']['agent']['stats']): Row[] {
  const { totalExecutions, successRate, averageDuration, lastExecution = '' } = stats;
  if (!totalExecutions) return [['kept', 'no runs']];
  return [
    ['kept', `${plural(totalExecutions, 'run')}, ${successRate}% ok, ${averageDuration} ms on average`],
    ['last', lastExecution],
  ];
}

export function statusView(document: AgentStatus, c: Colours): string {
  const { agent, dependencies, configuration } = document.data;
  const { modeReason, ...options } = configuration;
  const optionRows = Object.entries(options)
    .map(([name, value]): Row => [name, oneLine([value].flat().join(', '), 200)])
    .filter(([, text]) => text)
    .map(([name, text]): Row => [name, name === 'mode' ? `${text} ${c.dim(`(${modeReason})`)}` : text]);
  return [
    headlineView(document, c),
    ...section('Required', serviceRows(dependencies.required, c.red('✗'), c), c),
    ...section('Optional', serviceRows(dependencies.optional, c.dim('-'), c), c),
    ...section('Options', optionRows, c),
    ...section('History', historyRows(agent.stats), c),
    ...document.actionSuggestions.flatMap((suggestion) => suggestionView(suggestion, c)),
  ].join('\n');
}
