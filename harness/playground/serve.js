// Serves artifacts/playground/ on loopback: on $PORT, or on the first free port from 8000.

import { context } from "esbuild";

const server = await context({});
const { port } = await server.serve({
  servedir: "../../artifacts/playground",
  host: "127.0.0.1",
  ...(process.env.PORT && { port: Number(process.env.PORT) }),
});
console.log(`The playground is at http://127.0.0.1:${port}/ (Ctrl-C stops it).`);
