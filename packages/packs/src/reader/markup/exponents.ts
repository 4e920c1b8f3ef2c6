/** Unicode has raised and lowered forms of only some characters. Each one's compatibility form is the plain character. */
function formsIn(forms: string): ReadonlyMap<string, string> {
  return new Map([...forms].map((form) => [form.normalize("NFKC"), form]));
}

const RAISED = formsIn("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ");
const LOWERED = formsIn("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ");

/** An exponent as plain text: `⁻³`, or `^(1/2)` where Unicode has no raised form. */
export function raised(text: string): string {
  return /^[®™°′∘]$/.test(text) ? text.replace("∘", "°") : shifted(text, RAISED, "^");
}

export function lowered(text: string): string {
  return shifted(text, LOWERED, "_");
}

function shifted(text: string, forms: ReadonlyMap<string, string>, sign: string): string {
  const bare = text.trim();
  const letters = [...bare.replace(/[-–]/g, "−").replace(/ /g, "")].map((letter) => forms.get(letter));
  return text.replace(bare, () => (letters.includes(undefined) ? `${sign}(${bare})` : letters.join("")));
}
