// What a worker keeps for the schedule "nightly", with the cron "30 2 * * *", after its tick of 1 January 2030.
export const SCHEDULE_ERRANDS = [
  {
    queue: "schedules/nightly/bb546575",
    id: "next",
    body: '{"tick":1893551400000,"after":1893465000000}',
    dueAt: 1893551400000,
  },
  { queue: "schedules/nightly", id: "latest", body: "1893465000000" },
];
