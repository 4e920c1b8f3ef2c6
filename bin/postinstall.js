// Saves the command's first run a download. Nothing depends on it, since npm may be told to run no scripts.
import { newerNode } from "./newer-node.js";

try {
  newerNode();
} catch (error) {
  console.error(error.message);
}
