import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link, navigate, useAddress } from "../shell/address.tsx";

/** Links to a page's views, the first of which needs no `view` in the address. */
export function Views({ names }: { names: string[] }) {
  const { query, withQuery } = useAddress();
  const views = names.map((name, index) => (index === 0 ? undefined : name.toLowerCase()));
  const current = Math.max(0, views.indexOf(query.view));
  return (
    <nav className="segments" aria-label="Views">
      {names.map((name, index) => (
        <Link key={name} replace href={withQuery({ view: views[index] })} aria-current={index === current || undefined}>
          {name}
        </Link>
      ))}
    </nav>
  );
}

export function NodeLink({
  path,
  children,
  ...rest
}: {
  path: string;
  children?: ReactNode;
  className?: string;
  title?: string;
}) {
  const { query, withQuery } = useAddress();
  return (
    <Link replace href={withQuery({ node: path })} aria-current={query.node === path || undefined} {...rest}>
      {children ?? path}
    </Link>
  );
}

/** The panel of the selected node. It takes the focus, and hands it back when Escape or its button closes it. */
export function NodeSheet({
  icon,
  title,
  subtitle,
  children,
}: Record<"icon" | "title" | "subtitle" | "children", ReactNode>) {
  const without = useAddress().withQuery({ node: undefined });
  const heading = useRef<HTMLHeadingElement>(null);
  const opener = useRef(document.activeElement as HTMLElement | null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  function close() {
    navigate(without, { replace: true });
    opener.current?.focus({ preventScroll: true });
  }
  useEffect(() => {
    function onKeyDown({ key, target }: KeyboardEvent) {
      if (key === "Escape" && !(target as Element).closest("dialog, input, textarea, select")) close();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return (
    <div className="panel sheet">
      <header className="panel-head">
        {icon}
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <p className="muted small">{subtitle}</p>
        </div>
        <button type="button" className="icon-button" title="Close the node" onClick={close}>
          <X />
        </button>
      </header>
      {children}
    </div>
  );
}
