import type { VNode } from "preact";
import { useId } from "preact/hooks";
import "./form-controls.css";
import "./segmented.css";

interface ControlProps<Value> {
  readonly label: string;
  /** What the choice means, shown under it. */
  readonly hint?: string;
  /** Without it the control only shows its value. */
  readonly onChange?: (value: Value) => void;
}

export function Switch(props: ControlProps<boolean> & { readonly checked: boolean }): VNode {
  const { label, hint, checked, onChange } = props;
  const id = useId();
  return (
    <label class="switch">
      <span class="switch-text">
        <span class="control-label" id={`${id}-label`}>
          {label}
        </span>
        {hint && (
          <span class="hint" id={id}>
            {hint}
          </span>
        )}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        disabled={!onChange}
        aria-labelledby={`${id}-label`}
        aria-describedby={hint && id}
        onChange={(event) => onChange?.(event.currentTarget.checked)}
      />
    </label>
  );
}

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

export interface ChoiceProps<Value> extends ControlProps<Value> {
  readonly value: Value;
  readonly choices: readonly Choice<Value>[];
  /** Leaves the label to screen readers. */
  readonly hideLabel?: boolean;
}

export function Segmented<Value extends string | number>(props: ChoiceProps<Value>): VNode {
  const { label, hint, value, choices, hideLabel, onChange } = props;
  const id = useId();
  return (
    <fieldset class="segmented" aria-describedby={hint && id}>
      <legend class={hideLabel ? "sr-only" : "control-label"}>{label}</legend>
      <div class="segmented-track">
        {choices.map((choice) => (
          <label key={choice.value}>
            <input
              type="radio"
              name={id}
              checked={choice.value === value}
              disabled={!onChange || choice.disabled}
              onChange={() => onChange?.(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {hint && (
        <p class="hint" id={id}>
          {hint}
        </p>
      )}
    </fieldset>
  );
}

export function Select<Value extends string | number>(
  props: ChoiceProps<Value> & { readonly class?: string },
): VNode {
  const { label, hint, value, choices, hideLabel, class: style = "input", onChange } = props;
  const select = (
    <select
      class={style}
      aria-label={hideLabel ? label : undefined}
      value={value}
      disabled={!onChange}
      onChange={(event) => onChange?.(choices[event.currentTarget.selectedIndex]?.value ?? value)}
    >
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
  if (hideLabel) return select;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `select` is the control.
    <label class="field">
      {label}
      {select}
      {hint && <span class="hint">{hint}</span>}
    </label>
  );
}
