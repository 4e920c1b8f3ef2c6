import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import "./qr-code.css";

export function QrCode({ link, label }: { readonly link: string; readonly label: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { ecc: "M", border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [link]);
  return (
    <svg class="qr" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}
