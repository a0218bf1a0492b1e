// The gradebook, with the same bytes as `ttt-file-runner --summary`. docs/formats.md describes it.
import type { Report } from "./report.js";

export const columns =
  "file,games,player1,player2,draws,unfinished,refused,warnings,mistakes,error".split(",");

function field(text: string): string {
  const misleading = /^[=+\-@ '＝＋－＠]|^\d[\d+\-./:eE]*$/.test(text);
  const safe = misleading ? `'${text}` : text;
  return /[,;"]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

// Each of the character's bytes, in the form \x0A.
const escaped = (control: string) => encodeURIComponent(control).replaceAll("%", "\\x");

function row({ source, games, outcomes, refused, warnings, mistakes, failure }: Report): string {
  const name = source.name.replace(/\p{Cc}/gu, escaped);
  const [unfinished, one, two, drawn] = outcomes;
  const warned = [...warnings.values()].flat().length;
  return [
    field(name),
    games.length,
    one,
    two,
    drawn,
    unfinished,
    refused,
    warned,
    mistakes,
    field(failure && `${name}: ${failure}`),
  ].join();
}

export function gradebook(reports: Report[]): string {
  return [`\uFEFF${columns.join()}`, ...reports.map(row), ""].join("\r\n");
}
