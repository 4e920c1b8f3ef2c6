import type { VNode } from "preact";
import { ErrorBoundary } from "./features/page/error-boundary.tsx";
import { LazyPage } from "./features/page/lazy-page.tsx";
import { ServerNews } from "./features/page/server-news.tsx";
import { Announcer } from "./kit/announcer.tsx";
import { Toast } from "./kit/toast.tsx";
import { HomePage } from "./pages/home/home-page.tsx";
import { JoiningPage } from "./pages/joining/joining-page.tsx";
import { type Route, visit } from "./session/route.ts";

export function App(): VNode {
  return (
    <>
      <ErrorBoundary key={visit.value.id}>{pageAt(visit.value.route)}</ErrorBoundary>
      <Toast />
      <Announcer />
    </>
  );
}

function pageAt(route: Route): VNode {
  switch (route.page) {
    case "home":
      return (
        <>
          <ServerNews />
          <HomePage />
        </>
      );
    case "table":
      return <JoiningPage route={route} />;
    case "replay":
      return (
        <LazyPage load={() => import("./pages/replay/replay-page.tsx")} parts={["table"]}>
          {({ ReplayPage }) => <ReplayPage route={route} />}
        </LazyPage>
      );
    case "admin":
      return (
        <LazyPage load={() => import("./pages/admin/admin-page.tsx")} parts={["admin"]}>
          {({ AdminPage }) => <AdminPage />}
        </LazyPage>
      );
    case "practice":
      return (
        <LazyPage load={() => import("./pages/practice/practice-page.tsx")} parts={["table"]}>
          {({ PracticePage }) => <PracticePage route={route} />}
        </LazyPage>
      );
    case "matches":
      return (
        <LazyPage load={() => import("./pages/matches/matches-page.tsx")} parts={["table"]}>
          {({ MatchesPage }) => <MatchesPage sent={route.sent} />}
        </LazyPage>
      );
    case "pack":
      return (
        <LazyPage load={() => import("./pages/pack/pack-page.tsx")} parts={["packs"]}>
          {({ PackPage }) => <PackPage text={route.text} />}
        </LazyPage>
      );
  }
}
