// The entry of the page that has no server: the same client, with its tables in a web worker.

import "./local-host.js";
import "../../app/main.js";
