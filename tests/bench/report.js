// Prints tables as Markdown, and remembers them for save.js.

export const whole = (number) => Math.round(number).toLocaleString("en");
export const figure = (number) => (Math.abs(number) >= 100 ? whole(number) : number.toPrecision(3));
export const roughly = (number) => String(Number(number.toPrecision(2)));
export const multiple = (ratio) => `${figure(ratio)}×`;
export const code = (name) => `\`${name}\``;

export function errorFigure(error) {
  if (Number.isInteger(error)) return String(error);
  return error < 0.001 ? error.toExponential(1) : roughly(error);
}

/** The Markdown of each table that has been printed, by its title. */
export const tables = new Map();

export function printTable(title, [header, ...rows]) {
  const lines = [header, header.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  tables.set(title, lines.join("\n"));
  console.log(`## ${title}\n\n${tables.get(title)}\n`);
}

export const printColumns = (title, columns) =>
  printTable(
    title,
    columns[0].map((_, row) => columns.map((column) => column[row])),
  );
