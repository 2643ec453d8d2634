import { checkKeys, checkNumbers } from "../support/checks.ts";

/** Protects the service behind a tool or model. All processes on one store share these. */
export interface CallLimits {
  /** Attempts in flight at once. */
  concurrency?: number;
  /** Attempts started in a second, evenly spaced. */
  perSecond?: number;
  /** After this many faults in a row, calls fail at once for `breakMs`; then one call probes the service. */
  breakAfter?: number;
  /** 30,000 if left out. */
  breakMs?: number;
  /** Counts each tenant apart. */
  perTenant?: boolean;
}

export function checkLimits(limits: CallLimits | undefined, subject: string): void {
  checkKeys(limits, `${subject}: "limits"`, ["concurrency", "perSecond", "breakAfter", "breakMs", "perTenant"]);
  checkNumbers(limits, subject, {
    concurrency: "positiveCount",
    perSecond: "positive",
    breakAfter: "positiveCount",
    breakMs: "positiveCount",
  });
}
