import { Decoder, type Iterator, type Schema } from "@colyseus/schema";
import { registerSerializer, SchemaSerializer } from "@colyseus/sdk";

let known: { readonly description: Uint8Array; readonly decoder: () => Decoder<Schema> } | undefined;

function same(first: Uint8Array, second: Uint8Array): boolean {
  return first.length === second.length && first.every((byte, index) => byte === second[index]);
}

class RememberingSerializer extends SchemaSerializer {
  override handshake(bytes: Uint8Array, it?: Iterator): void {
    const description = bytes.slice(it?.offset);
    if (!this.state && known && same(known.description, description)) {
      this.decoder = known.decoder();
      this.state = this.decoder.state;
      return;
    }
    // Other code in the process may use the SDK with classes of its own.
    const brought = this.state !== undefined;
    super.handshake(bytes, it);
    if (brought) return;
    const { context } = this.decoder;
    const Root = this.state.constructor as new () => Schema;
    known = { description, decoder: () => new Decoder(new Root(), context) };
  }
}

/**
 * The SDK builds a new set of classes for every connection, from the server's description of its state. With
 * thousands of clients in a process that costs more than playing, so connections told the same share one set.
 */
export function shareSchemaClasses(): void {
  registerSerializer("schema", RememberingSerializer);
}
