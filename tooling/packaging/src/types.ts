import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { packages } from "./packages.ts";

/** Entry points that the docs call unstable. */
const UNSTABLE = /^\.\/(internal|store|adapter)\b/;

/** The declarations behind each stable entry point, without their comments, by the name of their snapshot. */
export function publicTypes(): Map<string, string> {
  const reports = mkdtempSync(join(tmpdir(), "ptc-types-"));
  const configs = packages.flatMap(({ name, folder, exports }) =>
    Object.entries(exports).flatMap(([path, target]) => {
      if (typeof target === "string" || !target.types || UNSTABLE.test(path)) return [];
      const reportFileName = (name + path.slice(1)).slice("@ptc/".length).replaceAll("/", "-");
      return ExtractorConfig.prepare({
        configObjectFullPath: undefined,
        packageJsonFullPath: join(folder, "package.json"),
        configObject: {
          projectFolder: folder,
          // An adapter's options are a promise, though they are declared in an unstable entry point.
          bundledPackages: name.startsWith("@ptc/adapter-") ? ["@ptc/schema"] : [],
          newlineKind: "lf",
          mainEntryPointFilePath: join(folder, target.types),
          compiler: { overrideTsconfig: { compilerOptions: { module: "nodenext", strict: true, skipLibCheck: true } } },
          apiReport: {
            enabled: true,
            reportFileName,
            reportFolder: reports,
            reportTempFolder: join(reports, "unused"),
            includeForgottenExports: true,
          },
        },
      });
    }),
  );
  const additionalEntryPoints = configs.map(({ mainEntryPointFilePath }) => mainEntryPointFilePath);
  const compilerState = CompilerState.create(configs[0] as ExtractorConfig, { additionalEntryPoints });
  for (const config of configs) {
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback: (message) => Object.assign(message, { handled: true }),
    });
  }

  const files = readdirSync(reports).filter((file) => file.endsWith(".api.md"));
  const types = files.map(
    (file) => [file.replace(".api.md", ".txt"), bare(readFileSync(join(reports, file), "utf8"))] as const,
  );
  rmSync(reports, { recursive: true });
  return new Map(types);
}

function bare(report: string): string {
  const code = /```ts\n(.*)```/s.exec(report)?.[1] ?? "";
  return `${code.replace(/^ *\/\/.*\n/gm, "").trim()}\n`;
}
