import type { WarningCode } from '@testwire/core/model';
import type { AgentStatus } from '@testwire/core/wire';

export type Service = AgentStatus['data']['dependencies']['required'][number];

export interface Fault {
  /** No test can run. */
  fatal: boolean;
  /** Tests still run and report, so the fault is listed but changes neither health nor status. */
  advisory?: true;
  /** The warning code, if the fault is not fatal. */
  code?: WarningCode;
  message: string;
  fix: string;
  /** `fixCommand` fixes the fault, and `showCommand` shows it in full. */
  fixCommand?: string;
  showCommand?: string;
}

export interface Check {
  services: Service[];
  faults: Fault[];
}
