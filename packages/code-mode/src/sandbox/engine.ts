import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import build from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSSyncVariant } from "quickjs-emscripten-core";

const PAGE_BYTES = 65_536;
const STACK_BYTES = 2 ** 20;

const wasmFile = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
const wasmModule = await WebAssembly.compile(await readFile(wasmFile));

/**
 * A QuickJS with a WebAssembly instance and memory of its own, so that it is freed by forgetting it, in any state.
 * The size of that memory is the limit: QuickJS's own misses small allocations in this build.
 */
export async function newEngine(memoryBytes: number, onOutOfMemory: () => void) {
  const pages = Math.floor(memoryBytes / PAGE_BYTES);
  // Pages cost nothing until they are touched.
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  wasmMemory.grow = () => {
    onOutOfMemory();
    throw new RangeError("The program's memory is full.");
  };
  // Its types describe the CommonJS build, whose default export lies one level deeper.
  const variant = newVariant(build as unknown as QuickJSSyncVariant, { wasmModule, wasmMemory });
  const runtime = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime({ maxStackSizeBytes: STACK_BYTES });
  return runtime.newContext();
}
