export { merge, type Shape, shape, type Unshaped } from "./shape.ts";
export { summariser } from "./summariser.ts";
