import { tool, workflow } from "@ptc/core";
import { z } from "zod";

const Person = z.object({ name: z.string().meta({ examples: ["Ada"] }) });

// A "read" may be repeated freely. Make a tool that changes something a "write".
const greet = tool({
  name: "greet",
  kind: "read",
  input: Person,
  run: ({ name }) => `Hello, ${name}!`,
});

export const hello = workflow({ name: "hello", description: "Greets a person.", input: Person }, (g, person) =>
  g.call("greet", greet, person),
);
