import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Case } from "./case.ts";
import type { AnyEngine } from "./engine.ts";

export const PEERS_FOLDER = join(import.meta.dirname, "../peers");

export type Found<T> = T & { id: string; file: string };

export const findCases = () => findAll<Case<AnyEngine>>(join(import.meta.dirname, "cases"));
export const findOwnEngines = () => findAll<AnyEngine>(join(import.meta.dirname, "engines"));
/** Only once the peers are installed. */
export const findPeerEngines = () => findAll<AnyEngine>(join(PEERS_FOLDER, "engines"));

export async function loadFile<T>(file: string): Promise<Found<T>> {
  const { default: definition } = await import(pathToFileURL(file).href);
  return { ...definition, id: basename(file, ".ts"), file };
}

function findAll<T>(folder: string): Promise<Found<T>[]> {
  const names = readdirSync(folder).filter((name) => name.endsWith(".ts"));
  names.sort(new Intl.Collator("en", { numeric: true }).compare);
  return Promise.all(names.map((name) => loadFile<T>(join(folder, name))));
}
