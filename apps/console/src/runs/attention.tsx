import { useQuery } from "@tanstack/react-query";
import { ChevronRight, CircleX, Inbox, OctagonAlert } from "lucide-react";
import { COUNTED, counted, useOpenApprovals } from "../approvals/open-approvals.ts";
import { addressOf, Link } from "../shell/address.tsx";
import { client } from "../shell/gateway.ts";
import { toFilter } from "./filters.tsx";

const BLOCKED = { status: "blocked" };
const FAILED = { status: "failed", within: "24h" };

function useRunCount(query: Record<string, string>) {
  return useQuery({
    queryKey: ["runs", "count", query],
    refetchInterval: 5000,
    async queryFn({ signal }) {
      const { runs, cursor } = await client.list({ ...toFilter(query), limit: COUNTED, values: false, signal });
      return counted(runs, cursor);
    },
  }).data;
}

/** What needs a person. */
export function Attention() {
  const tiles = [
    {
      found: useOpenApprovals().data,
      words: "Waiting for approval",
      tone: "wait",
      Icon: Inbox,
      href: addressOf(["approvals"]),
    },
    {
      found: useRunCount(BLOCKED),
      words: "Blocked, need an operator",
      tone: "doubt",
      Icon: OctagonAlert,
      href: addressOf(["runs"], BLOCKED),
    },
    {
      found: useRunCount(FAILED),
      words: "Failed, last 24 hours",
      tone: "bad",
      Icon: CircleX,
      href: addressOf(["runs"], FAILED),
    },
  ];
  return (
    <nav className="attention" aria-label="What needs a person">
      {tiles.map(({ found, words, tone, Icon, href }) => (
        <Link key={words} className="card tile" href={href}>
          <span className={`kind ${found?.count ? tone : "quiet"}`}>
            <Icon />
          </span>
          <div>
            <strong>{found?.label ?? "–"}</strong> <span className="muted">{words}</span>
          </div>
          <ChevronRight className="muted" />
        </Link>
      ))}
    </nav>
  );
}
