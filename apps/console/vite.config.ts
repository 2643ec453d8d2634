import { defineConfig } from "vite";

export default defineConfig({
  // With the <base> that the gateway sets, one build works under any prefix.
  base: "./",
  build: {
    assetsDir: "_console",
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    // The first with light-dark().
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    license: { fileName: "LICENSES.md" },
    reportCompressedSize: false,
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
  },
});
