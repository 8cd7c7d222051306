import type { Room } from "@madang/sdk";
import { usePlayer } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { Button, Dialog, toast, useStore } from "../ui";
import { DeviceCheck } from "./DeviceCheck";
import { DeviceSettings } from "./DeviceSettings";
import { devices, setDevice, SOURCES } from "./devices";
import { PlayerVolumes } from "./PlayerVolumes";
import { useRoomMedia } from "./RoomMedia";

/** A room's buttons for the camera, the microphone and their settings. */
export function DeviceToggles({ room }: { room: Room }): ReactElement {
  const t = useText("media");
  const me = usePlayer()?.id;
  const wanted = useStore(devices);
  const media = useRoomMedia();
  const [open, setOpen] = useState(false);
  const absent = media?.provider === "none";
  const others = room.members.filter((member) => !member.bot && member.player_id !== me);
  return (
    <>
      {SOURCES.map((source) => {
        const isOn = wanted[source] && !absent;
        // Not shown as off, since it goes out again as soon as it can.
        const isStuck = isOn && media?.interrupted;
        return (
          <Button
            key={source}
            tone="glass"
            size="small"
            className="device-toggle"
            icon={isStuck ? "warning" : isOn ? source : `${source}Off`}
            label={t[source]}
            aria-pressed={isStuck ? "mixed" : isOn}
            aria-busy={isOn && media?.[source].status !== "on"}
            aria-disabled={absent}
            onClick={() => (absent ? toast(t.noVideo) : setDevice(source, !isOn))}
          />
        );
      })}
      {!absent && (
        <Button
          tone="glass"
          size="small"
          icon="speaker"
          label={t.settings}
          onClick={() => setOpen(true)}
        />
      )}
      {open && (
        <Dialog title={t.settings} wide onClose={() => setOpen(false)}>
          {/* The call's own devices, since a phone opens a camera only once. */}
          {media?.provider ? (
            <DeviceSettings state={media}>
              {others.length > 0 && <PlayerVolumes players={others} />}
            </DeviceSettings>
          ) : (
            <DeviceCheck />
          )}
        </Dialog>
      )}
    </>
  );
}
