import { CircleAlert, LoaderCircle, type LucideIcon } from "lucide-react";
import { Component, type ReactNode, useEffect } from "react";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · PTC`;
  }, [title]);
}

export function Loading() {
  return (
    <p className="loading" role="status">
      <LoaderCircle className="spin" /> Loading…
    </p>
  );
}

export function Empty(props: { icon: LucideIcon; title: string; children?: ReactNode; action?: ReactNode }) {
  return (
    <div className="empty">
      <span className="empty-icon">
        <props.icon />
      </span>
      <h2>{props.title}</h2>
      {props.children && <p>{props.children}</p>}
      {props.action}
    </div>
  );
}

export function Failure({ error, retry }: { error: Error; retry(): unknown }) {
  const again = (
    <button type="button" className="button" onClick={() => retry()}>
      Try again
    </button>
  );
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title="This could not be loaded" action={again}>
        {error.message}
      </Empty>
    </div>
  );
}

/** What stands in for a query that has no data. */
export function Pending({ query }: { query: { error: Error | null; refetch(): unknown } }) {
  return query.error ? <Failure error={query.error} retry={query.refetch} /> : <Loading />;
}

export function Refusal({ error }: { error: Error | null | undefined }) {
  if (!error) return null;
  return (
    <p className="notice bad" role="alert">
      <CircleAlert />
      <span>{error.message}</span>
    </p>
  );
}

export function NeedsScope({ scope, to }: { scope: string; to: string }) {
  return (
    <p className="muted small">
      To {to}, you need a key with the scope “{scope}”.
    </p>
  );
}

/** Also catches a page whose code is gone, after the gateway was upgraded. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    return error ? <Failure error={error} retry={() => location.reload()} /> : this.props.children;
  }
}
