export { gameSchemas } from "./games.ts";
export { TableSchema } from "./table.ts";
export { writeView } from "./write.ts";
