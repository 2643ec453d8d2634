const NOBODY = 65534;

/** Who runs the servers, as options of `spawn`. PostgreSQL and PgBouncer both refuse root. */
export const serviceUser = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
