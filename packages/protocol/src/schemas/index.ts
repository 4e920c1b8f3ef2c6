export { gameSchemas } from "./registry.ts";
export { TableSchema } from "./table.ts";
export { writeView } from "./write.ts";
