import { useEffect } from "preact/hooks";
import { shell } from "../../messages/shell.ts";

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = shell.tabTitle(title);
  }, [title]);
}
