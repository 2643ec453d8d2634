import { useMutation } from "@tanstack/react-query";
import { queries } from "../shell/gateway.ts";

/** A signal to a run, sent from a dialog that closes once the gateway has recorded it. */
export function useAction<T = void>(
  send: (value: T) => Promise<void>,
  onClose: () => void,
  onError?: (error: Error) => void,
) {
  return useMutation({
    mutationFn: send,
    onError,
    onSuccess() {
      onClose();
      for (const topic of ["run", "approvals"]) void queries.invalidateQueries({ queryKey: [topic] });
    },
  });
}
