import type { Gap } from '../model/coverage.ts';
import type { Priority, Suggestion } from '../model/suggestion.ts';
import type { AgentStatus, CoverageReport, QualityMetrics, Severity } from '../wire/reports.ts';

// Version 1.0.0 has fixed enums where later versions use other values, and requires fields that later versions leave out.
// A required field is written as 0 or "" where that is true. Scores that were not measured stay out.

const SMELL_SEVERITY: Record<Severity, string> = { critical: 'critical', high: 'major', medium: 'minor', low: 'minor' };

const HEALTH: Record<string, string> = {
  available: 'healthy',
  configured: 'healthy',
  via_testwire_run: 'healthy',
  missing: 'unhealthy',
  broken: 'unhealthy',
};

const levelOf = (priority: Priority): string => (priority === 'info' ? 'low' : priority);

export function legacySuggestion({ impact, automation, ...suggestion }: Suggestion): object {
  return {
    ...suggestion,
    automation: automation ?? { command: '', canAutoFix: false, confidence: 0 },
    impact: impact && { ...impact, businessValue: levelOf(suggestion.priority) },
  };
}

function legacyGapType({ type, uncoveredBranches }: Gap): string {
  if (type === 'critical_path') return type;
  return uncoveredBranches.some(({ branch }) => branch === 'catch') ? 'error_handling' : 'edge_cases';
}

export function legacyCoverage(data: CoverageReport['data']): object {
  return {
    ...data,
    summary: { ...data.summary, gaps: undefined },
    gaps: data.gaps.map((gap) => ({ ...gap, type: legacyGapType(gap), priority: levelOf(gap.priority) })),
  };
}

export function legacyStatus({ agent, dependencies, configuration }: AgentStatus['data']): object {
  const withHealth = (services: typeof dependencies.required): object[] =>
    services.map((service) => ({ ...service, status: HEALTH[service.status] ?? 'degraded' }));
  const { totalExecutions, successRate = 0, averageDuration = 0, lastExecution = '' } = agent.stats;
  return {
    agent: {
      ...agent,
      status: agent.health === 'unhealthy' ? 'error' : 'idle',
      stats: { totalExecutions, successRate, averageDuration, lastExecution },
    },
    dependencies: { required: withHealth(dependencies.required), optional: withHealth(dependencies.optional) },
    configuration: {
      ...configuration,
      retryAttempts: 0,
      learningEnabled: false,
      memoryPersistence: Boolean(configuration.stateDir),
    },
  };
}

export function legacyQuality({ codeSmells, technicalDebt, ...data }: QualityMetrics['data']): object {
  const { total = 0, byType = {}, criticalSmells = [] } = codeSmells ?? {};
  const { code_smells = 0, complexity = 0, duplications = 0 } = technicalDebt?.byCategory ?? {};
  return {
    ...data,
    codeSmells: {
      total,
      byType: { duplicate_code: 0, long_method: 0, large_class: 0, long_parameter_list: 0, ...byType },
      criticalSmells: criticalSmells.map((smell) => ({ ...smell, severity: SMELL_SEVERITY[smell.severity] })),
    },
    technicalDebt: {
      total: technicalDebt?.total ?? 0,
      unit: 'hours',
      byCategory: { code_smells, complexity, duplications },
    },
  };
}
