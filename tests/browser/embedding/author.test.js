// What an author can do. These share a process, since starting a browser takes longer than a test.
import "./author/attributes.js";
import "./author/billiards.js";
import "./author/giving.js";
import "./author/measuring.js";
import "./author/mistakes.js";
import "./author/reference.js";
import "./author/scripting.js";
import "./author/snippets.js";
import "./author/styling.js";
import "./author/warnings.js";
