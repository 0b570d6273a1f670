// Serves the build under test to the browser tests, and a blank page from which they can prepare storage.
import { createServer } from "node:http";
import sirv from "sirv";
import { SITE } from "./site.js";

const site = sirv(SITE, { dev: true });

createServer((request, response) => {
  if (request.url !== "/blank") return site(request, response);
  response.setHeader("Content-Type", "text/html");
  response.end('<link rel="icon" href="data:,">');
}).listen(Number(process.argv[2]), "127.0.0.1");
