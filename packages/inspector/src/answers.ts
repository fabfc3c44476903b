import type { Warning } from '@testwire/core/model';
import { warning } from '@testwire/core/model';
import { unlessEmpty } from '@testwire/core/util';
import type { Hit, Journal, TargetHits } from './journal.ts';
import type { PlacedQuestion } from './questions.ts';
import { targetsOf } from './questions.ts';
import type { Inspection } from './schema.ts';

type Data = Inspection['data'];

/** Returns the first three hits and the last two. If the last ones were not read, the latest read hits are used. */
function samplesOf({ hits }: TargetHits): Hit[] {
  const read = [...hits.values()].sort((a, b) => a.hit - b.hit);
  return read.filter((_, at) => at < 3 || at >= read.length - 2);
}

/** Explains why a target has no hits, unless the test simply did not reach it. */
function noteOn({ line }: TargetHits, { file, real, subject }: PlacedQuestion, journal: Journal): string | undefined {
  if (line === undefined) return `The test did not load ${file}. It may use a mock or a built copy of it`;
  if (line !== null) return undefined;
  return journal.unmapped.has(real)
    ? `Not watched, because ${file} has no source map`
    : `The compiled code has no place to stop for ${file}:${subject}`;
}

/** Turns the probe's journal into an answer for each `--at` and `--calls`. */
export function answersTo(
  questions: PlacedQuestion[],
  journal: Journal,
): Pick<Data, 'points' | 'calls'> & { warnings: Warning[] } {
  const targets = targetsOf(questions);
  const points: NonNullable<Data['points']> = [];
  const calls: NonNullable<Data['calls']> = [];
  const warnings: Warning[] = [];
  for (const question of questions) {
    const { kind, file, subject, problem, places } = question;
    if (problem) {
      warnings.push(warning('NOT_INSPECTED', problem));
      if (kind === 'line') points.push({ at: `${file}:${subject}`, hits: 0, note: 'Not watched', samples: [] });
      else calls.push({ function: subject, at: file, count: 0, note: 'Not watched', samples: [] });
    }
    const all = places.map((place) => ({ ...place, seen: journal.of(targets.indexOf(place.target)) }));
    // Of several functions with one name, only those that were called are listed.
    for (const { line, name, seen, note: meaning } of unlessEmpty(all.filter((place) => place.seen.count)) ??
      all.slice(0, 1)) {
      const { count, capped } = seen;
      const at = `${file}:${line}`;
      const note = journal.started ? noteOn(seen, question, journal) : undefined;
      if (capped)
        warnings.push(
          warning(
            'LIMIT_REACHED',
            `Counting at ${at} stopped after ${count}, so its last samples are not the last of the test`,
          ),
        );
      else if (count && !seen.hits.has(count))
        warnings.push(
          warning(
            'NOT_INSPECTED',
            `The last samples at ${at} are missing, because the test did not run to the same end twice`,
          ),
        );
      if (kind === 'line') {
        const moved =
          seen.line && seen.line !== line ? `Read at line ${seen.line}, the nearest place to stop` : undefined;
        const samples = samplesOf(seen).map(({ hit, loading, frame: { variables, expressions } }) => ({
          hit,
          loading,
          variables,
          expressions,
        }));
        points.push({ at, hits: count, capped, note: note ?? moved ?? meaning, samples });
      } else {
        const samples = samplesOf(seen).map(({ hit, loading, frame, outcome }) => ({
          call: hit,
          loading,
          arguments: frame.variables,
          ...outcome,
        }));
        calls.push({ function: (all.length > 1 && count && name) || subject, at, count, capped, note, samples });
      }
    }
  }
  return { points: unlessEmpty(points), calls: unlessEmpty(calls), warnings };
}
