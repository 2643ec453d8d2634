import { useMutation } from "@tanstack/react-query";
import { Refusal, useTitle } from "../ui/states.tsx";
import { signIn, storedKey } from "./gateway.ts";
import logo from "./logo.svg";

export function SignIn() {
  useTitle("Sign in");
  const attempt = useMutation({
    mutationFn: (form: FormData) => signIn(String(form.get("key")).trim(), form.has("remember")),
    gcTime: 0,
  });
  return (
    <main className="centred">
      <form
        className="card sign-in stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt.mutate(new FormData(event.currentTarget));
        }}
      >
        <img src={logo} alt="" width={40} height={40} />
        <div>
          <h1>Sign in to PTC</h1>
          <p className="muted">
            {storedKey() ? "The gateway no longer knows your key." : "This gateway needs an API key."} Whoever runs it
            can give you one.
          </p>
        </div>
        <label className="field">
          <span className="label">API key</span>
          <input name="key" type="password" autoComplete="current-password" required />
        </label>
        <label className="check">
          <input name="remember" type="checkbox" /> Remember it on this device
        </label>
        <Refusal error={attempt.error} />
        <button type="submit" className="button primary" disabled={attempt.isPending}>
          Sign in
        </button>
      </form>
    </main>
  );
}
