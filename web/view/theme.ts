/** The canvas's colours. The paper behind it is in the element's style sheet. */
export interface Theme {
  grid: string;
  ink: string;
  label: string;
  balls: string[];
}

export const LIGHT: Theme = {
  grid: "#ebe4d6",
  ink: "#2b2a33",
  label: "#5d5966",
  balls: ["#e2583e", "#f0a630", "#b83f5e", "#ee8550"],
};

export const DARK: Theme = {
  grid: "#21252f",
  ink: "#e6e0d2",
  label: "#aeadb5",
  balls: ["#ff7a5e", "#ffc45c", "#ee6f92", "#ffa06b"],
};
