import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { Button, Problem } from "../../kit/index.ts";
import type { Loaded } from "../../kit/use-loaded.ts";
import { whyFailed } from "../../session/server.ts";

/** What stands in for something that has not arrived, or has failed to. */
export function LoadStatus({ loaded }: { readonly loaded: Loaded<unknown> }): VNode {
  if (!loaded.error) return <p class="hint">{t`Loading…`}</p>;
  return (
    <div class="row">
      <Problem text={whyFailed(loaded.error)} />
      <Button onClick={loaded.retry}>{t`Try again`}</Button>
    </div>
  );
}
