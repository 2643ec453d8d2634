import { KeyRound, SearchX } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useRef } from "react";
import { ApprovalPage, InboxPage } from "../approvals/inbox-page.tsx";
import { RunsPage } from "../runs/runs-page.tsx";
import { Boundary, Empty, Failure, Loading } from "../ui/states.tsx";
import { WorkflowsPage } from "../workflows/workflows-page.tsx";
import { useAddress } from "./address.tsx";
import { hasCode, type Scope, useCaller, useMay } from "./gateway.ts";
import { Header } from "./header.tsx";
import { SignIn } from "./sign-in.tsx";

// The inbox on a phone has no use for the graph's libraries.
const RunPage = lazy(() => import("../run/run-page.tsx"));
const WorkflowPage = lazy(() => import("../workflows/workflow-page.tsx"));

interface Section {
  scopes: Scope[];
  page(name: string | undefined): ReactNode;
}

const SECTIONS = new Map<string, Section>([
  ["runs", { scopes: ["read"], page: (id) => (id ? <RunPage id={id} /> : <RunsPage />) }],
  ["approvals", { scopes: ["read", "approve"], page: (id) => (id ? <ApprovalPage id={id} /> : <InboxPage />) }],
  ["workflows", { scopes: ["read", "run"], page: (name) => (name ? <WorkflowPage name={name} /> : <WorkflowsPage />) }],
]);

export function App() {
  const caller = useCaller();
  // A query without data forgets its error while it tries again, which would make the page flicker.
  const error = useRef(caller.error);
  if (!caller.isFetching) error.current = caller.error;
  if (hasCode(error.current, "unauthorized")) return <SignIn />;
  if (caller.data) return <Console />;
  return (
    <main className="centred">
      {error.current ? <Failure error={error.current} retry={caller.refetch} /> : <Loading />}
    </main>
  );
}

function Console() {
  const [mayRead, mayApprove] = [useMay("read"), useMay("approve")];
  const [first = mayRead ? "runs" : mayApprove ? "approvals" : "workflows", name] = useAddress().segments;
  const section = SECTIONS.get(first);
  const isAllowed = useMay(...(section?.scopes ?? []));
  const page = `${first}/${name ?? ""}`;

  const main = useRef<HTMLElement>(null);
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);

  return (
    <>
      <button type="button" className="skip button" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <Header section={first} />
      <main ref={main} tabIndex={-1}>
        <Boundary key={page}>
          <Suspense fallback={<Loading />}>
            {!section ? (
              <Empty icon={SearchX} title="There is no such page" />
            ) : isAllowed ? (
              section.page(name)
            ) : (
              <Empty icon={KeyRound} title="Your key cannot open this page">
                It needs the scope {section.scopes.map((scope) => `“${scope}”`).join(" or ")}.
              </Empty>
            )}
          </Suspense>
        </Boundary>
      </main>
    </>
  );
}
