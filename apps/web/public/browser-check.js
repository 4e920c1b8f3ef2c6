// Not built, and in old syntax, because it must run where the app cannot. Each feature came with one of the versions
// in oldest-browsers.ts. Without its element the app does not start.
if (!([].toSorted && window.AbortSignal && AbortSignal.timeout && CSS.supports("selector(:has(a))"))) {
  document.body.removeChild(document.getElementById("app"));
  document.getElementById("too-old").removeAttribute("hidden");
}
