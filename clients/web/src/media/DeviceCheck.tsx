import { type ReactElement, useEffect, useRef, useState } from "react";
import { Character } from "../art";
import { useText } from "../i18n";
import { Button, Dialog, Failure, Switch, useStore } from "../ui";
import { devices, setDevice, useDevice } from "./devices";
import { causeOf, text } from "./text";
import { Video } from "./Video";
import "./media.css";

export function DeviceCheckButton(): ReactElement {
  const t = useText(text);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon="camera" onClick={() => setOpen(true)}>
        {t.check}
      </Button>
      {open && (
        <Dialog title={t.check} onClose={() => setOpen(false)}>
          <DeviceCheck />
        </Dialog>
      )}
    </>
  );
}

function DeviceCheck() {
  const t = useText(text);
  const { camera, microphone } = useStore(devices);
  const picture = useDevice("video", camera);
  const sound = useDevice("audio", microphone);
  const error = picture.error ?? sound.error;
  return (
    <div className="stack">
      <div className="preview">
        <Character color="#ff8552" mood="asleep" />
        {picture.stream && <Video stream={picture.stream} mirrored />}
      </div>
      <Switch label={t.camera} value={camera} onChange={(on) => setDevice("camera", on)} />
      <Switch
        label={t.microphone}
        value={microphone}
        onChange={(on) => setDevice("microphone", on)}
      />
      {sound.stream && <Level stream={sound.stream} label={t.level} />}
      <Failure error={error && t[causeOf(error)]} />
      <p className="soft">{t.optional}</p>
    </div>
  );
}

function Level({ stream, label }: { stream: MediaStream; label: string }) {
  const meter = useRef<HTMLMeterElement>(null);
  useEffect(() => {
    const context = new AudioContext();
    const analyser = context.createAnalyser();
    context.createMediaStreamSource(stream).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      if (meter.current) meter.current.value = Math.sqrt(Math.max(0, ...samples));
    }, 60);
    return () => {
      clearInterval(timer);
      void context.close();
    };
  }, [stream]);
  return <meter ref={meter} className="level" aria-label={label} value={0} />;
}
