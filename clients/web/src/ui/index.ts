export { useAction, useLoad } from "./async";
export { Button } from "./Button";
export { Dialog } from "./Dialog";
export { Choice, Field, Stepper, Switch } from "./fields";
export { Icon, type IconName } from "./Icon";
export { Announce, Failure, Loading, toast, toastError } from "./notices";
export { createStore, useStore } from "../lib/store";
export { common } from "./text";
export { Form } from "./Form";
