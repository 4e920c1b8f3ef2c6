import type { AdminApi } from "@matchtable/client/admin-api";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Console } from "./console.tsx";
import { Unlock } from "./unlock.tsx";

/** The token is kept in no storage, so it ends with the tab or a reload. */
const unlocked = signal<AdminApi | undefined>(undefined);

function setUnlocked(admin?: AdminApi): void {
  unlocked.value = admin;
}

export function AdminPage(): VNode {
  const admin = unlocked.value;
  return admin ? <Console admin={admin} lock={() => setUnlocked()} /> : <Unlock onUnlocked={setUnlocked} />;
}
