import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { Refusal } from "./states.tsx";

interface Props {
  title: string;
  /** The words on the button that does it. */
  confirm: string;
  isDangerous?: boolean;
  isIncomplete?: boolean;
  action: { isPending: boolean; error: Error | null };
  onConfirm(): void;
  onClose(): void;
  children: ReactNode;
}

/** Open while it is mounted. The browser keeps the focus inside it, and hands it back when it closes. */
export function ActionDialog({
  title,
  confirm,
  isDangerous,
  isIncomplete,
  action,
  onConfirm,
  onClose,
  children,
}: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("textarea, input, select")?.focus();
  }, []);
  const close = () => dialog.current?.close();
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!action.isPending && !isIncomplete) onConfirm();
        }}
      >
        <header>
          <h2 id={heading}>{title}</h2>
          <button type="button" className="icon-button" title="Close" onClick={close}>
            <X />
          </button>
        </header>
        <div className="stack">
          {children}
          <Refusal error={action.error} />
        </div>
        <footer>
          <button type="button" className="button" onClick={close}>
            Go back
          </button>
          <button
            type="submit"
            className={`button ${isDangerous ? "danger" : "primary"}`}
            aria-disabled={action.isPending || isIncomplete}
          >
            {confirm}
          </button>
        </footer>
      </form>
    </dialog>
  );
}
