import { Activity, Inbox, LogOut, Moon, Sun, WifiOff, Workflow } from "lucide-react";
import { useState } from "react";
import { useOpenApprovals } from "../approvals/open-approvals.ts";
import { addressOf, Link } from "./address.tsx";
import { changeKey, storedKey, useCaller, useIsAway, useMay } from "./gateway.ts";
import logo from "./logo.svg";

const THEME_ITEM = "ptc.theme";
const { dataset } = document.documentElement;
dataset.theme = localStorage.getItem(THEME_ITEM) ?? "";

export function Header({ section }: { section: string }) {
  const caller = useCaller().data;
  const open = useOpenApprovals().data;
  const isAway = useIsAway();
  const links = [
    { name: "runs", label: "Runs", Icon: Activity, isShown: useMay("read") },
    { name: "approvals", label: "Approvals", Icon: Inbox, isShown: useMay("read", "approve") },
    { name: "workflows", label: "Workflows", Icon: Workflow, isShown: useMay("read", "run") },
  ].filter(({ isShown }) => isShown);

  return (
    <header className="top">
      <div className="top-bar">
        <span className="brand">
          <img src={logo} alt="" width={24} height={24} />
          <span>PTC</span>
        </span>
        <nav aria-label="Sections">
          {links.map(({ name, label, Icon }) => (
            <Link key={name} href={addressOf([name])} aria-current={name === section ? "page" : undefined}>
              <Icon />
              {label}
              {name === "approvals" && open && open.count > 0 && <span className="count">{open.label}</span>}
            </Link>
          ))}
        </nav>
        <span className="caller">{[caller?.name, caller?.tenant].filter(Boolean).join(" · ")}</span>
        <ThemeSwitch />
        {storedKey() && (
          <button type="button" className="icon-button" title="Sign out" onClick={() => changeKey(undefined)}>
            <LogOut />
          </button>
        )}
      </div>
      <div role="status">
        {isAway && (
          <p className="away">
            <WifiOff /> Reconnecting to the gateway… What you see may be out of date.
          </p>
        )}
      </div>
    </header>
  );
}

function ThemeSwitch() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const [theme, setTheme] = useState(dataset.theme || system);
  const other = theme === "dark" ? "light" : "dark";
  function change() {
    // To choose the system's theme is to follow the system again.
    dataset.theme = other === system ? "" : other;
    localStorage.setItem(THEME_ITEM, dataset.theme);
    setTheme(other);
  }
  return (
    <button type="button" className="icon-button" title={`Use the ${other} theme`} onClick={change}>
      {other === "dark" ? <Moon /> : <Sun />}
    </button>
  );
}
