import type { Approval } from "@ptc/core";
import { useInfiniteQuery } from "@tanstack/react-query";
import { CheckCheck, SearchX } from "lucide-react";
import { useState } from "react";
import { addressOf, Link } from "../shell/address.tsx";
import { client } from "../shell/gateway.ts";
import { Empty, Pending, useTitle } from "../ui/states.tsx";
import { ApprovalCard, useApproval } from "./approval-card.tsx";

const PAGE = 20;

export function InboxPage() {
  useTitle("Approvals");
  const inbox = useInfiniteQuery({
    queryKey: ["approvals", "inbox"],
    queryFn: ({ pageParam, signal }) => client.approvals({ limit: PAGE, cursor: pageParam, signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ cursor }) => cursor,
    refetchInterval: 3000,
    gcTime: 0,
  });
  const open = inbox.data?.pages.flatMap(({ approvals }) => approvals) ?? [];

  // A card stays where it is once it is answered, so that no other slides under a finger that is about to approve.
  const [shown, setShown] = useState<Approval[]>([]);
  const shownIds = new Set(shown.map(({ id }) => id));
  const arrived = open.filter(({ id }) => !shownIds.has(id));
  if (arrived.length > 0) setShown([...shown, ...arrived]);
  const openIds = new Set(open.map(({ id }) => id));

  return (
    <div className="page narrow">
      <header className="page-head">
        <div>
          <h1>Approvals</h1>
          <p className="muted">What waits for a person, oldest first.</p>
        </div>
      </header>
      {!inbox.data && <Pending query={inbox} />}
      {shown.map((approval) => (
        <ApprovalCard key={approval.id} approval={approval} isListed={openIds.has(approval.id)} />
      ))}
      {inbox.data && open.length === 0 && (
        <Empty icon={CheckCheck} title="Nothing waits for approval">
          New requests appear here as they come.
        </Empty>
      )}
      {inbox.hasNextPage && (
        <button
          type="button"
          className="button"
          disabled={inbox.isFetchingNextPage}
          onClick={() => inbox.fetchNextPage()}
        >
          Show more
        </button>
      )}
    </div>
  );
}

export function ApprovalPage({ id }: { id: string }) {
  useTitle("Approval");
  const approval = useApproval(id, true);
  return (
    <div className="page narrow">
      <header className="page-head">
        <h1>Approval</h1>
        <Link href={addressOf(["approvals"])}>All approvals</Link>
      </header>
      {approval.data ? (
        <ApprovalCard approval={approval.data} isListed={false} />
      ) : approval.data === null ? (
        <Empty icon={SearchX} title="There is no such approval">
          Its run may have been deleted, or belong to another tenant.
        </Empty>
      ) : (
        <Pending query={approval} />
      )}
    </div>
  );
}
