import type { WarningCode } from '@testwire/core/model/notices';
import type { AgentStatus } from '@testwire/core/wire/reports';

export type Service = AgentStatus['data']['dependencies']['required'][number];

export interface Fault {
  /** No test can run. */
  fatal: boolean;
  /** Its code as a warning, when it is not fatal. */
  code?: WarningCode;
  message: string;
  fix: string;
  /** A command that is the fix; or one that shows the fault in full. */
  mend?: string;
  show?: string;
}

export interface Check {
  services: Service[];
  faults: Fault[];
}
