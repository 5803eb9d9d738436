// How the element behaves in other people's pages. These share a process, and so a browser.
import "./guest/fitting-in.js";
import "./guest/footprint.js";
import "./guest/hosts.js";
import "./guest/input.js";
import "./guest/painting.js";
import "./guest/places.js";
import "./guest/printing.js";
import "./guest/sites.js";
