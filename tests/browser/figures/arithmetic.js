// The textbook formulas, which share no code with Carom.
export const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
export const scale = (v, factor) => v.map((value) => value * factor);
export const add = (a, b, factor = 1) => a.map((value, i) => value + factor * b[i]);
export const unit = (v) => scale(v, 1 / Math.hypot(...v));
export const mirror = (v, n, e = 1) => add(v, unit(n), -(1 + e) * dot(v, unit(n)));
export const degreesBetween = (a, b) => (Math.acos(dot(unit(a), unit(b))) * 180) / Math.PI;
