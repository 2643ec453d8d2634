import { type Postgres, startPostgres } from "@ptc/services";
import type { Setting } from "./case.ts";
import { inspect, serverVersion } from "./postgres/database.ts";
import { sampleInFreshProcess, seedInFreshProcess, type Turn } from "./rounds.ts";

/** Takes samples, and gives those on PostgreSQL their databases, on a throwaway server started when first needed. */
export class Sampler {
  private server: Postgres | undefined;
  private readonly seeded: { seed: unknown; engineId: string; url: string }[] = [];
  private readonly setting: Omit<Setting, "url">;
  private readonly profileFolder: string | undefined;

  constructor(setting: Omit<Setting, "url">, profileFolder?: string) {
    this.setting = setting;
    this.profileFolder = profileFolder;
  }

  async take(turn: Turn): Promise<number> {
    const sampleOn = (url: string) => sampleInFreshProcess(turn, { ...this.setting, url }, this.profileFolder);
    if (turn.benchCase.store === "memory") return sampleOn("");
    this.server ??= await startPostgres({ durable: true });
    if (turn.benchCase.seed) return sampleOn(await this.seededDatabase(this.server, turn));

    const url = await this.server.createDatabase();
    const cost = await sampleOn(url);
    // Dropping also makes a checkpoint, so that no sample pays for the writes of the one before.
    await this.server.dropDatabase(url);
    return cost;
  }

  /** Undefined if no sample needed a server. */
  async serverVersion(): Promise<string | undefined> {
    return this.server && serverVersion(this.server.url);
  }

  async close(): Promise<void> {
    await this.server?.close();
  }

  private async seededDatabase(server: Postgres, turn: Turn): Promise<string> {
    const [{ seed }, engineId] = [turn.benchCase, turn.engine.id];
    const known = this.seeded.find((database) => database.seed === seed && database.engineId === engineId);
    if (known) return known.url;
    console.error(`Filling a database for ${turn.benchCase.id} …`);
    const url = await server.createDatabase();
    await seedInFreshProcess(turn, { ...this.setting, url });
    await inspect(url, (sql) => sql`checkpoint`);
    this.seeded.push({ seed, engineId, url });
    return url;
  }
}
