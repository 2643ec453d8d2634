import type { Config } from "@ptc/core";
import type { Finding } from "@ptc/core/internal";
import { checkConfig as checkAsWorker } from "@ptc/worker/internal/check-config";
import { createLog } from "@ptc/worker/internal/log";
import { isRefusal } from "../exit.ts";

/** What would keep a worker from starting. */
export async function checkDuties({ schedules = [], notices = [], ...config }: Config): Promise<Finding[]> {
  if (schedules.length + notices.length === 0) return [];
  const log = createLog();
  const refusalOf = (duties: Partial<Config>, finding: Omit<Finding, "message">): Promise<Finding[]> =>
    checkAsWorker({ ...config, ...duties }, log).then(
      () => [],
      (error) => {
        if (!isRefusal(error)) throw error;
        return [{ ...finding, message: `A worker would not start. ${error.message}` }];
      },
    );
  return [
    ...(await refusalOf({ schedules }, { level: "error", code: "invalid_schedule", task: "schedules" })),
    // Their addresses and secrets usually come from variables that CI does not have.
    ...(await refusalOf({ notices }, { level: "warning", code: "invalid_notices", task: "notices" })),
  ];
}
