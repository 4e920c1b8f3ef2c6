import type { TableClient } from "@matchtable/client";
import type { Pack, Refusal } from "@matchtable/rules";

/** The table or party whose pack is being chosen or studied. */
export interface PackHolder {
  chooseBuiltIn(id: string): Promise<{ readonly ok: true } | ({ readonly ok: false } & Refusal)>;
  upload(pack: Pack): Promise<void>;
  study(): Promise<Pack>;
}

export function packHolderOf(client: TableClient): PackHolder {
  const { api, code, token } = client;
  return {
    chooseBuiltIn: (pack) => client.send({ type: "setPack", pack }),
    upload: (pack) => api.uploadPack(code, token, pack),
    study: () => api.studyPack(code, token),
  };
}
