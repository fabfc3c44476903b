import { environmentOf, interceptSpawns, interceptWorkers, setEnvironment } from '@testwire/intercept';

const VARIABLE = process.platform === 'win32' ? /^NODE_OPTIONS$/i : /^NODE_OPTIONS$/;

/** Loads `preload` into every process and thread that this one starts, whatever environment they are given. */
export function guardChildren(preload: string): void {
  const quoted = JSON.stringify(preload);
  const withGuard = (env: Record<string, string | undefined>): Record<string, string | undefined> => {
    const name = Object.keys(env).find((one) => VARIABLE.test(one)) ?? 'NODE_OPTIONS';
    const options = env[name] ?? '';
    return { ...env, [name]: options.includes(quoted) ? options : `--require ${quoted} ${options}`.trim() };
  };
  interceptSpawns((call) => call.envPairs && setEnvironment(call, withGuard(environmentOf(call))));
  // A thread inherits its parent's preloads unless it is given `env` or `execArgv`.
  interceptWorkers((_, options, start) => {
    const { env, execArgv } = options;
    if (env && typeof env === 'object') return start({ ...options, env: withGuard(env) });
    const isLost = Array.isArray(execArgv) && !process.env.NODE_OPTIONS?.includes(quoted);
    return start(isLost ? { ...options, execArgv: ['--require', preload, ...execArgv] } : options);
  });
}
