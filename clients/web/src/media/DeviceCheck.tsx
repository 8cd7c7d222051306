import { useDevices } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { Button, Dialog } from "../ui";
import { useDeviceOptions, useOffOnFailure } from "./devices";
import { DeviceSettings } from "./DeviceSettings";

export function DeviceCheckButton({ tone }: { tone?: "glass" }): ReactElement {
  const t = useText("media");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone={tone} size="small" icon="camera" onClick={() => setOpen(true)}>
        {t.settings}
      </Button>
      {open && (
        <Dialog title={t.settings} wide onClose={() => setOpen(false)}>
          <DeviceCheck />
        </Dialog>
      )}
    </>
  );
}

/** The settings outside a call. The devices are open only while it is shown. */
export function DeviceCheck(): ReactElement {
  const t = useText("media");
  const state = useDevices(useDeviceOptions());
  useOffOnFailure(state);
  return (
    <DeviceSettings state={state}>
      <p className="soft">{t.optional}</p>
    </DeviceSettings>
  );
}
