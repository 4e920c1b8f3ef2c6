export { PackChooser } from "./pack-chooser.tsx";
