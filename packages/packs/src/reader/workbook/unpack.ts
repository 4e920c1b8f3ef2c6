import { Unzip, UnzipInflate } from "fflate";
import { checkSize, type UnsupportedKind, unsupported } from "../refusals.ts";

/** Deflate expands at most about a thousandfold, so no step overshoots the limit by more than 4 MB. */
const STEP_BYTES = 4096;
const MOST_ENTRIES = 5000;
/** Pictures, drawings and pivot tables are never unpacked. */
const NEEDED_PART = /^(\[Content_Types\]|xl\/(\w*sheets\/|persons\/|_rels\/)?[^/]*)\.(xml|rels)$/;
/** SheetJS does not check this, and would take a sheet of broken XML for an empty one. */
const UNCLOSED_TAG = /<[^<>!?]*</;

const OTHER_ARCHIVES: readonly (readonly [entry: RegExp, kind: UnsupportedKind])[] = [
  [/^collection\.anki/, "anki"],
  [/^xl\/workbook\.bin$/, "xlsb"],
  [/^content\.xml$/, "open-document"],
  [/^Index\//, "iwork"],
  [/^(word|ppt)\//, "word"],
];

/** A workbook's XML by path. What comes out is counted, since the sizes that an archive declares can lie. */
export function unpackWorkbook(bytes: Uint8Array): Map<string, string> {
  const names: string[] = [];
  const parts = new Map<string, string>();
  let unpacked = 0;
  let unfinished = 0;
  const unzip = new Unzip((file) => {
    names.push(file.name);
    if (!NEEDED_PART.test(file.name)) return;
    const decoder = new TextDecoder();
    let xml = "";
    unfinished++;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      unpacked += chunk.length;
      checkSize("unpacked", unpacked);
      xml += decoder.decode(chunk, { stream: !final });
      if (!final) return;
      if (UNCLOSED_TAG.test(xml)) throw new Error("A tag is not closed.");
      parts.set(file.name, xml);
      unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && names.length <= MOST_ENTRIES; at += STEP_BYTES)
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);

  if (unfinished > 0) throw new Error("The archive ends early.");
  if (parts.has("xl/workbook.xml")) return parts;
  const other = OTHER_ARCHIVES.find(([entry]) => names.some((name) => entry.test(name)));
  throw unsupported(other?.[1] ?? "zip");
}
