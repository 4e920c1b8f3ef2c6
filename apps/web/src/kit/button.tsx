import type { ComponentProps, VNode } from "preact";
import { Icon } from "./icon.tsx";
import "./button.css";

export interface ButtonProps extends Omit<ComponentProps<"button">, "class" | "size"> {
  readonly kind?: "plain" | "primary" | "quiet" | "danger";
  readonly size?: "small" | "medium" | "large";
  readonly icon?: string;
  readonly class?: string;
}

export function Button(props: ButtonProps): VNode {
  const { kind = "plain", size = "medium", icon, class: extra = "", children, ...rest } = props;
  return (
    <button type="button" class={`button button-${kind} button-${size} ${extra}`} {...rest}>
      {icon && <Icon svg={icon} />}
      {children}
    </button>
  );
}

export function IconButton(props: ButtonProps & { readonly icon: string; readonly label: string }): VNode {
  const { label, class: extra = "", ...rest } = props;
  return <Button kind="quiet" class={`button-icon ${extra}`} aria-label={label} title={label} {...rest} />;
}
