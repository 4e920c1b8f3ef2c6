import type { VNode } from "preact";
import { Entrance } from "../door/entrance.tsx";
import { Home } from "../home/home.tsx";
import { Announcer } from "../kit/announcer.tsx";
import { Toast } from "../kit/toast.tsx";
import { ReplayEntrance } from "../replay/replay-entrance.tsx";
import { Boundary } from "./boundary.tsx";
import { type Route, visit } from "./route.ts";

export function App(): VNode {
  return (
    <>
      <Boundary key={visit.value.id}>{pageAt(visit.value.route)}</Boundary>
      <Toast />
      <Announcer />
    </>
  );
}

function pageAt(route: Route): VNode {
  switch (route.page) {
    case "home":
      return <Home />;
    case "table":
      return <Entrance route={route} />;
    case "replay":
      return <ReplayEntrance route={route} />;
  }
}
