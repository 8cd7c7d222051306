export { useAction, useLoad } from "./async";
export { Button } from "./Button";
export { Dialog } from "./Dialog";
export { Choice, Field, Stepper, Switch } from "./fields";
export { Icon, type IconName } from "./Icon";
export { Announce, Failure, Loading, toast, toastError } from "./notices";
export { createStore, useStore } from "../lib/store";
export { Form } from "./Form";
export { onPress, useTapGuard } from "./taps";
