import { csvRow } from "@matchtable/packs/csv";
import type { Report, ReportQuery } from "@matchtable/protocol";

/** So many names of 300 characters still fit a spreadsheet's cell. */
const MISSED_LISTED = 60;

/** One of a report's two lists, a line at a time. The mark at its start has a spreadsheet read it as UTF-8. */
export function* csvOf({ pairs, people }: Report, of: ReportQuery["of"]): Generator<string> {
  if (of === "people") {
    yield "\ufeffname,right,wrong,passed,missed\r\n";
    for (const { name, right, wrong, passed, missed } of people) {
      const names = missed.slice(0, MISSED_LISTED).map((index) => pairs[index]?.name);
      yield csvRow([name, right, wrong, passed, names.join(" | ")]);
    }
    return;
  }
  yield "\ufeffname,meaning,right,wrong,passed,people,missedBy,confusedWith\r\n";
  for (const { name, meaning, right, wrong, passed, people, missedBy, confusedWith } of pairs) {
    const confusions = confusedWith.map((other) => `${other.meaning} (${other.count})`);
    yield csvRow([name, meaning, right, wrong, passed, people, missedBy, confusions.join(" | ")]);
  }
}
