export { fieldsOf } from "./fields.ts";
export { PublicEncoder } from "./public-encoder.ts";
export { gameSchemas } from "./registry.ts";
export { TableSchema } from "./table.ts";
export { writeView } from "./write.ts";
