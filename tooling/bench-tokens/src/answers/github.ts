import { createRequire } from "node:module";
import { shape } from "@ptc/results";
import type { VerboseAnswer } from "./verbose-answer.ts";

// Answers of GitHub's REST API, as the Octokit project recorded them (MIT licence).
function recorded<T>(scenario: string): T[] {
  const file = `@octokit/fixtures/scenarios/api.github.com/${scenario}/normalized-fixture.json`;
  return createRequire(import.meta.url)(file).map(({ response }: { response: T }) => response);
}

interface Issue {
  number: number;
  title: string;
  state: string;
  user: { login: string };
  assignee: { login: string } | null;
  labels: { name: string }[];
  comments: number;
  created_at: string;
  body: string | null;
  html_url: string;
}

export const issues: VerboseAnswer<Issue[]> = {
  kind: "13 GitHub issues",
  tool: "list_issues",
  question: "Which open issues have nobody assigned? Give the number, title and author of each.",
  body: recorded<Issue[]>("paginate-issues").flat(),
  keep: (body) =>
    shape(body).pick(
      "number",
      "title",
      "state",
      "user.login",
      "assignee?.login",
      "labels.name",
      "comments",
      "created_at",
      "body?",
      "html_url",
    ),
  answer: (body) =>
    body
      .filter(({ state, assignee }) => state === "open" && assignee === null)
      .map(({ number, title, user }) => [number, title, user.login]),
};

interface Checks {
  state: string;
  sha: string;
  statuses: { context: string; state: string; description: string | null; target_url: string | null }[];
}

export const checks: VerboseAnswer<Checks> = {
  kind: "a commit's checks on GitHub",
  tool: "get_checks",
  question: "Did the commit pass? If not, which checks failed, why, and where are their logs?",
  body: recorded<Checks>("create-status").at(-1) as Checks,
  keep: (body) =>
    shape(body).pick(
      "state",
      "sha",
      "statuses.context",
      "statuses.state",
      "statuses.description?",
      "statuses.target_url?",
    ),
  answer: ({ state, statuses }) => [
    state,
    statuses.flatMap((check) =>
      check.state === "failure" ? [check.context, check.description, check.target_url] : [],
    ),
  ],
};
