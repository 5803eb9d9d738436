// Prints Markdown, ready for docs/performance.md.

export const whole = (number) => Math.round(number).toLocaleString("en");
export const figure = (number) => (Math.abs(number) >= 100 ? whole(number) : number.toPrecision(3));
export const verdict = (isMet) => (isMet ? "yes" : "**no**");

export function printHeading(title, note) {
  console.log(`### ${title}\n\n${note}\n`);
}

/** Prints each row as it comes, since a generator may take seconds over one. */
export async function printTable(header, rows) {
  const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);
  printRow(header);
  printRow(header.map(() => "---"));
  for await (const row of rows) printRow(row);
  console.log();
}
