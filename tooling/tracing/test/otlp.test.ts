import { isAvailable, startOtlpReceiver } from "@ptc/services";
import { describe, expect, onTestFinished, test } from "vitest";
import { MEMORY_STORE } from "../../../apps/cli/test/support.ts";
import { eventually, lookUp, PATIENT, recorder } from "./support.ts";

describe.skipIf(!(await isAvailable("otel-tui", "tmux")))("a real OTLP receiver", () => {
  test("takes spans and metrics in each protocol", { timeout: 120_000 }, async () => {
    const receiver = await startOtlpReceiver();
    onTestFinished(receiver.close);
    const services = { "by-protobuf": "http/protobuf", "by-json": "http/json", "by-grpc": "grpc" };
    for (const [service, protocol] of Object.entries(services)) {
      const { code, stderr } = await lookUp({
        ...PATIENT,
        OTEL_SERVICE_NAME: service,
        OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
        OTEL_EXPORTER_OTLP_ENDPOINT: protocol === "grpc" ? receiver.grpcUrl : receiver.httpUrl,
      });
      expect([code, stderr]).toEqual([0, expect.not.stringContaining("warning")]);
    }
    const showsForEach = (text) =>
      eventually(async () => {
        const screen = await receiver.screen();
        for (const service of Object.keys(services)) expect(screen).toMatch(new RegExp(`${service} .*${text}`));
      });
    await showsForEach("(invoke_workflow lookup|execute_tool find)");
    await receiver.screen("Tab");
    await showsForEach("ptc.run.duration");
  });
});

test("only the signal with an address is sent, with its headers, and without the command line's input", async () => {
  const { url, requests } = await recorder();
  await lookUp({
    ...PATIENT,
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${url}/spans`,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
    OTEL_EXPORTER_OTLP_HEADERS: "x-team=support",
    OTEL_RESOURCE_ATTRIBUTES: "deployment.environment.name=staging",
  }).then(({ stderr }) => expect(stderr).not.toContain("warning"));
  expect(new Set(requests.map(({ path, headers }) => `${path} ${headers["x-team"]}`))).toEqual(
    new Set(["/spans support"]),
  );
  const sent = requests.map(({ body }) => body).join();
  expect([/staging.*execute_tool find/.test(sent), sent.includes("Private")]).toEqual([true, false]);
});

test.each(["OTLP", "ZIPKIN"])("a collector for %s that hangs, or is gone, costs a run one warning", async (kind) => {
  const [hanging, gone] = [await recorder({ hangs: true }), await recorder()];
  gone.close();
  const ends = await Promise.all([hanging, gone].map(({ url }) => lookUp({ [`OTEL_EXPORTER_${kind}_ENDPOINT`]: url })));
  for (const { code, stdout, stderr } of ends) {
    expect([code, stdout]).toEqual([0, "Private\n"]);
    expect(stderr.match(/^.*(warning|error|ECONN).*$/gim)).toEqual([
      expect.stringMatching(/^warning: Telemetry could not be exported/),
    ]);
  }
});

test("no OpenTelemetry is loaded unless an export is asked for", async () => {
  const spy = `import { registerHooks } from "node:module";
    registerHooks({ resolve(name, context, next) {
      if (/^@ptc.otel|^@opentelemetry.(?!api$)/.test(name)) process.stderr.write("LOADED\\n");
      return next(name, context);
    } });`;
  const node = ["--import", MEMORY_STORE, "--import", `data:text/javascript,${encodeURIComponent(spy)}`];
  const OTEL_EXPORTER_OTLP_ENDPOINT = (await recorder()).url;
  const settings = [
    { OTEL_SERVICE_NAME: "shop" },
    { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_SDK_DISABLED: "true" },
    { OTEL_EXPORTER_OTLP_ENDPOINT, OTEL_TRACES_EXPORTER: "none", OTEL_METRICS_EXPORTER: "none" },
    { OTEL_EXPORTER_OTLP_ENDPOINT },
  ];
  const ends = await Promise.all(settings.map((env) => lookUp(env, { node })));
  expect(ends.map(({ code, stderr }) => `${code} ${stderr.includes("LOADED")}`)).toEqual([
    "0 false",
    "0 false",
    "0 false",
    "0 true",
  ]);
});

test.each([
  [{ OTEL_TRACES_EXPORTER: "jaeger" }, 'OTEL_TRACES_EXPORTER has "jaeger". Use otlp, zipkin, console or none.'],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: "127.0.0.1:1" }, "OTEL_EXPORTER_OTLP_ENDPOINT must be an http:// or https:// URL."],
])("%j is refused before anything runs", async (env, message) => {
  expect(await lookUp(env)).toEqual({ code: 2, stdout: "", stderr: `error: ${message}\n` });
});
