import { lowered, raised } from "./exponents.ts";

/** MathJax's `\(…\)` and `\[…\]`, and Anki's `[$]…[/$]` and `[$$]…[/$$]`. */
const FORMULA = /(?:\\[([]|\[\$\$?\])([^\0]{1,600}?)(?:\\[)\]]|\[\/\$\$?\])/g;
const SYMBOLS = new Map(
  `alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ mu μ nu ν xi ξ
  pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π
  Sigma Σ Phi Φ Psi Ψ Omega Ω times × cdot · div ÷ pm ± mp ∓ le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ equiv ≡
  propto ∝ infty ∞ partial ∂ nabla ∇ sum ∑ prod ∏ int ∫ to → rightarrow → Rightarrow ⇒ leftrightarrow ↔ in ∈
  subset ⊂ cup ∪ cap ∩ forall ∀ exists ∃ circ ∘ dots … ldots … cdots ⋯ hbar ℏ % %`
    .match(/\S+ \S+/g)
    ?.map((entry) => entry.split(" ") as [string, string]),
);
const FUNCTION = /^(sin|cos|tan|cot|sec|csc|log|ln|exp|lim|min|max|det)$/;
const MOST_NESTED = 8;

/** A text with its formulas in plain characters. One that has no plain form stays as written, and is reported. */
export function plainFormulas(text: string): { readonly text: string; readonly unread: boolean } {
  let unread = false;
  const plain = text.replace(FORMULA, (written, tex: string) => {
    const formula = plainTex(tex);
    if (!/[\\{}]/.test(formula)) return formula;
    unread = true;
    return written;
  });
  return { text: plain, unread };
}

function plainTex(tex: string): string {
  let text = tex
    .replace(/\\(?:left|right)(?=[()[\]|])|\\!/g, "")
    .replace(/\\[ ,;]/g, " ")
    .replace(/\\([a-z]+|%)/gi, (command, name: string) =>
      FUNCTION.test(name) ? ` ${name}` : (SYMBOLS.get(name) ?? command),
    )
    .replace(/([_^])([^\s{\\])/gu, "$1{$2}");
  for (let depth = 0; depth < MOST_NESTED; depth++)
    text = text
      .replace(/\\(?:text|mathrm|mathit|mathbf)\{([^{}]*)\}/g, "$1")
      .replace(/([_^])\{([^{}]*)\}/g, (_, sign, script) => (sign === "^" ? raised : lowered)(script))
      .replace(
        /\\sqrt\{([^{}]*)\}(?=(.?))/g,
        (_, root, after) => `√${isLoose(after) ? term(root) : `(${root})`}`,
      )
      .replace(/(.?)\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}(?=(.?))/g, (_, before, top, bottom, after) => {
        const fraction = `${term(top)}/${term(bottom)}`;
        return before + (isLoose(before) && isLoose(after) ? fraction : `(${fraction})`);
      });
  return text.trim();
}

/** Whether a neighbour cannot be misread as part of a fraction or a root, as the x of `1/2x` could. */
function isLoose(neighbour: string): boolean {
  return /^[-+={}]?$/.test(neighbour);
}

function term(text: string): string {
  return /^([\d.]+|\p{L})$/u.test(text.trim()) ? text.trim() : `(${text})`;
}
