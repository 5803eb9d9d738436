// The reader writes the bounce, and a scene obeys it. This page alone runs what is typed: the
// element is handed a function, as any page may do.
{
  const form = document.querySelector(".exercise");
  const scene = form.querySelector("carom-scene");
  const status = form.querySelector("[role=status]");
  const { source, answer } = form.elements;

  /** Each is a velocity, a unit normal and a restitution. The easiest to check by hand come first. */
  const TRIALS = [
    [[4, -2], [0, 1], 1],
    [[4, -2], [0, 1], 0.5],
    [[0, -5], [0.6, 0.8], 1],
    [[3, 1], [-1, 0], 0.5],
    [[-2, -6], [-0.28, 0.96], 0.25],
    [[1, 7], [0.8, -0.6], 0],
  ];
  /** In m/s. */
  const TOLERANCE = 1e-6;

  const mix = (a, b, share) => a.map((part, i) => part + share * b[i]);
  const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
  const isNear = (a, b) => Math.hypot(...mix(a, b, -1)) < TOLERANCE;
  const numeral = (value) => `${Number(value.toFixed(2))}`.replace("-", "−");
  const tuple = (vector) => `(${vector.map(numeral).join(", ")})`;

  /** What each usual mistake gives, from the values of the figure of that bounce. */
  const MISTAKES = [
    [({ incident }) => incident, "The velocity comes back unchanged."],
    [
      ({ incident: [x, y], restitution }) => [x, -restitution * y],
      "That is right only on a level floor: use the normal.",
    ],
    [({ tangential, shadow }) => mix(tangential, shadow, 1), "That is a perfect mirror: use e."],
    [({ tangential }) => tangential, "That only stops the motion into the wall: give some back."],
    [
      ({ incident, shadow, restitution }) => mix(incident, shadow, restitution),
      "The push must cancel the impact speed before it gives any back: 1 + e.",
    ],
    [
      ({ incident, impulse }) => mix(incident, impulse, -1),
      "The push goes into the wall: check a sign.",
    ],
    [
      ({ tangential, shadow, restitution }) => mix([0, 0], mix(tangential, shadow, 1), restitution),
      "Only the motion into the wall loses anything, so e must not scale the whole velocity.",
    ],
  ];

  /** The engine's own answer, from a figure that is never shown. */
  function truthOf([incident, normal, restitution]) {
    const figure = document.createElement("carom-figure");
    return Object.assign(figure, { kind: "restitution", incident, normal, restitution }).values;
  }

  /** Throws an error that says what is wrong with the text. */
  function compile(text) {
    const code = text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, " ");
    // A loop that never ended would freeze the page, with the reader's work in it.
    if (/\b(while|for)\s*\(/.test(code)) throw new Error("A bounce needs no loop.");
    // The lesson's formulas are set with these signs, and get copied.
    const typed = code.replace(/[−–]/g, "-").replace(/[·⋅×]/g, "*");
    // So do the listings' C, and the function's own first and last lines.
    const body = typed.replace(/\b(const +)?(double|float) +(?=\w)/g, "let ");
    const call = /function\s+bounce\s*\(/.test(body) ? "\nreturn bounce(vx, vy, nx, ny, e);" : "";
    const bounce = new Function("vx", "vy", "nx", "ny", "e", body + call);
    return (velocity, normal, restitution) => {
      const result = bounce(...velocity, ...normal, restitution);
      if (!Array.isArray(result) || result.length !== 2) {
        throw new Error("End by returning two numbers in square brackets, as in return [vx, vy].");
      }
      if (!result.every(Number.isFinite)) {
        throw new Error(`It returned [${result.map(String).join(", ")}], which is no velocity.`);
      }
      return result;
    };
  }

  /** What is wrong with a rule's results, if anything. */
  function faultOf(rule) {
    const truths = TRIALS.map(truthOf);
    const results = TRIALS.map((trial) => rule(...trial));
    const failed = results.findIndex((result, i) => !isNear(result, truths[i].reflected));
    if (failed < 0) return undefined;
    const [velocity, normal, restitution] = TRIALS[failed];
    const [, advice = "Not yet."] =
      MISTAKES.find(([gives]) => results.every((it, i) => isNear(it, gives(truths[i])))) ?? [];
    const given = `v = ${tuple(velocity)}, n = ${tuple(normal)} and e = ${restitution}`;
    const wanted = tuple(truths[failed].reflected);
    const entersWall = results.some((result, i) => dot(result, TRIALS[i][1]) < -TOLERANCE);
    const held = entersWall ? " Where it sends a ball into a wall, the ball can only slide." : "";
    return `${advice} With ${given}, it gives ${tuple(results[failed])} where the ball should leave with ${wanted}.${held}`;
  }

  /** The scene would answer a velocity that leads into the wall with its own, perfect bounce. */
  function heldByWall(velocity, normal) {
    return mix(velocity, normal, Math.max(-dot(velocity, normal), 0));
  }

  function complaintOf(error) {
    if (error instanceof EvalError)
      return "This site’s security policy forbids running typed code.";
    const message = `${error?.message ?? error}`;
    // JavaScript takes 2(…) for a call.
    const lacksSign = error instanceof SyntaxError || /is not a function/.test(message);
    const hint = lacksSign ? "Is a * or a bracket missing or spare? " : "";
    return `That does not run. ${hint}${message}`;
  }

  function tell(text, isRight = false) {
    status.textContent = text;
    form.classList.toggle("solved", isRight);
  }

  /** Says whether the text could be run. If not, the scene keeps the last rule that could. */
  function run(text) {
    try {
      const rule = compile(text);
      const fault = faultOf(rule);
      scene.bounceRule = ({ before, normal }) =>
        heldByWall(rule(before[0], normal, scene.restitution), normal);
      tell(
        fault ?? "That is the bounce: right at every slope and every restitution tried.",
        !fault,
      );
      return true;
    } catch (error) {
      tell(complaintOf(error));
      return false;
    }
  }

  // A rule can pass its trials and still fail at an impact in the scene.
  scene.addEventListener("carom-error", ({ detail }) => {
    if (detail.code !== "bad-rule") return;
    scene.pause();
    tell(`${complaintOf(detail.cause ?? detail)} The engine made that bounce in its place.`);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!run(source.value)) return;
    scene.reset();
    scene.play();
  });
  form.addEventListener("reset", () => {
    run(source.defaultValue);
    scene.reset();
  });
  source.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  });
  answer.addEventListener("click", () => {
    answer.ariaExpanded = !form.querySelector("pre").toggleAttribute("hidden");
  });
  // The history's entry keeps the reader's code through a reload.
  form.addEventListener("submit", () => history.replaceState({ code: source.value }, ""));
  form.addEventListener("reset", () => history.replaceState(null, ""));
  addEventListener("pageshow", () => {
    if (source.value === source.defaultValue) source.value = history.state?.code ?? source.value;
    run(source.value);
  });
}
