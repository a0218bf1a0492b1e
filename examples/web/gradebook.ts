// The gradebook, with the same bytes as `ttt-file-runner --summary`. docs/formats.md describes it.
import type { Report } from "./report.js";

/** The columns that every release's gradebook starts with. */
export const columns =
  "file,games,player1,player2,draws,unfinished,refused,warnings,mistakes,error".split(",");

function field(text: string): string {
  const misleading = /^[=+\-@ '＝＋－＠]|^\d[\d+\-./:eE]*$/.test(text);
  const safe = misleading ? `'${text}` : text;
  return /[,;"]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

// Each of the character's bytes, in the form \x0A.
const escaped = (control: string) => encodeURIComponent(control).replaceAll("%", "\\x");

const wholeName = (name: string) => name.replace(/\p{Cc}/gu, escaped);

/** Such as `README.md | src/ | and 3 more`. */
export function listOf(names: string[] = []): string {
  const maxListed = 200;
  const more = names.length > maxListed ? [`and ${names.length - maxListed} more`] : [];
  return [...names.slice(0, maxListed).map(wholeName), ...more].join(" | ");
}

function row({ source, games, outcomes, refused, warnings, mistakes, failure }: Report): string {
  const name = wholeName(source.name);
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
    field(listOf(source.passedOver)),
  ].join();
}

export function gradebook(reports: Report[]): string {
  return [`\uFEFF${columns.join()},passed_over`, ...reports.map(row), ""].join("\r\n");
}
