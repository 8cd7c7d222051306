import type { ComponentProps, ReactElement } from "react";
import { Icon, type IconName } from "./Icon";

interface Props extends ComponentProps<"button"> {
  /** `glass` is for the scenery; the others go anywhere. */
  tone?: "primary" | "go" | "plain" | "danger" | "glass";
  size?: "small" | "big";
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
}

export function Button(props: Props): ReactElement {
  const { tone = "plain", size, icon, label, className, children, ...rest } = props;
  const classes = ["button", tone, size, !children && "square", className].filter(Boolean);
  return (
    <button type="button" className={classes.join(" ")} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
