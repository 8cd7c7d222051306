import { dictionary } from "../i18n";
import { errorCode } from "../i18n/errors";

export const text = dictionary(
  {
    settings: "Camera and sound",
    camera: "Camera",
    microphone: "Microphone",
    speaker: "Speaker",
    which: { camera: "Which camera", microphone: "Which microphone", speaker: "Which speaker" },
    systemDefault: "System default",
    lastChosen: "The one you chose before",
    listedLater: {
      camera: "Turn the camera on to see the others",
      microphone: "Turn the microphone on to see the others",
      speaker: "Others may show once the microphone is on",
    },
    level: "Microphone level",
    testSound: "Test",
    volumes: "How loud you hear each player",
    volumeOf: (name: string) => `${name}'s volume`,
    microphoneOff: "Microphone off",
    poorConnection: "Poor connection",
    opening: "Starting… If the browser asks, allow it.",
    fellBack: (name: string) => `A device was disconnected. Now using ${name || "the default"}.`,
    optional: "A camera and a microphone are optional: every game works with chat alone.",
    denied: "The browser was not allowed to use the device. Allow it in the address bar.",
    missing: "No such device was found, or another program is using it.",
    insecure: "Browsers give a camera and microphone only to HTTPS pages and localhost.",
    unreachable: "Video is not working at the moment. The game goes on by chat.",
    elsewhere: "Your video is open in another window. Come back to this one to move it here.",
    noVideo: "This server has no video, so talk in the chat.",
    tapForSound: "Turn on sound",
  },
  {
    settings: "카메라와 소리",
    camera: "카메라",
    microphone: "마이크",
    speaker: "스피커",
    which: { camera: "사용할 카메라", microphone: "사용할 마이크", speaker: "사용할 스피커" },
    systemDefault: "시스템 기본값",
    lastChosen: "전에 고른 장치",
    listedLater: {
      camera: "카메라를 켜면 다른 장치가 보입니다",
      microphone: "마이크를 켜면 다른 장치가 보입니다",
      speaker: "마이크를 켜면 다른 장치가 보일 수 있습니다",
    },
    level: "마이크 음량",
    testSound: "들어 보기",
    volumes: "플레이어별 음량",
    volumeOf: (name) => `${name} 님의 음량`,
    microphoneOff: "마이크 꺼짐",
    poorConnection: "연결 불안정",
    opening: "켜는 중… 브라우저가 물어보면 허용해 주세요.",
    fellBack: (name) => `장치 연결이 끊겼습니다. 지금 쓰는 장치: ${name || "기본 장치"}`,
    optional: "카메라와 마이크는 없어도 괜찮아요. 모든 게임은 채팅만으로도 즐길 수 있습니다.",
    denied: "장치 사용이 허용되지 않았습니다. 주소창에서 허용해 주세요.",
    missing: "장치를 찾지 못했거나 다른 프로그램이 사용 중입니다.",
    insecure: "브라우저는 HTTPS 페이지와 localhost에서만 카메라와 마이크를 허용합니다.",
    unreachable: "지금은 영상이 연결되지 않습니다. 게임은 채팅으로 계속됩니다.",
    elsewhere: "영상이 다른 창에서 열려 있습니다. 이 창으로 돌아오면 다시 연결됩니다.",
    noVideo: "이 서버에는 영상 기능이 없습니다. 채팅으로 이야기하세요.",
    tapForSound: "소리 켜기",
  },
);

/** Which of the texts above explains a device's or the media server's failure. */
export function causeOf(
  error: Error,
): "denied" | "missing" | "insecure" | "elsewhere" | "unreachable" {
  if (errorCode(error) === "media_elsewhere") return "elsewhere";
  if (errorCode(error) === "insecure_page") return "insecure";
  if (error.name === "NotAllowedError") return "denied";
  const isMissing = /^(NotFound|NotReadable|Overconstrained|Abort)Error$/.test(error.name);
  return isMissing ? "missing" : "unreachable";
}
