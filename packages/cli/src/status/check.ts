import type { WarningCode } from '@testwire/core/model';
import type { AgentStatus } from '@testwire/core/wire';

export type Service = AgentStatus['data']['dependencies']['required'][number];

export interface Fault {
  /** No test can run. */
  fatal: boolean;
  /** Tests run and report as they should, so the fault is named and changes neither health nor status. */
  advisory?: true;
  /** This is its code as a warning, when it is not fatal. */
  code?: WarningCode;
  message: string;
  fix: string;
  /** `mend` is a command that fixes the fault, and `show` is one that shows the fault in full. */
  mend?: string;
  show?: string;
}

export interface Check {
  services: Service[];
  faults: Fault[];
}
