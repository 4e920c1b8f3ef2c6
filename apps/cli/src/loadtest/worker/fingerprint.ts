const mix = (hash: number, next: number): number => {
  const product = Math.imul(hash ^ next, 0x9e3779b1);
  return product ^ (product >>> 15);
};

function ofText(text: string): number {
  let hash = 1;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** 32 bits of plain data, whatever the order of its fields. It makes no garbage, since it runs for every move. */
export function fingerprint(value: unknown): number {
  if (typeof value === "string") return ofText(value);
  if (typeof value !== "object") return mix(mix(2, Number(value)), Number(value) * 1024);
  let hash = 3;
  if (Array.isArray(value)) {
    for (const item of value) hash = mix(hash, fingerprint(item));
    return hash;
  }
  for (const name in value) {
    const field = value[name as keyof object];
    if (field !== undefined) hash = (hash + mix(mix(4, ofText(name)), fingerprint(field))) | 0;
  }
  return mix(5, hash);
}
