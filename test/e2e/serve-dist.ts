import { staticHost } from "./static-host.ts";

await staticHost("dist", { port: Number(process.argv[2]) });
