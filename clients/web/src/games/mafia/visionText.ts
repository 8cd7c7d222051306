import { dictionary } from "../../i18n";

export const text = dictionary(
  {
    mission: "Secret mission",
    missionRule: "One of you must show it on camera today, or there is no kill tonight.",
    useCamera: "Turn on the camera",
    hands: {
      idle: "",
      no_camera: "Your camera is off.",
      loading: "Getting ready to see your hand…",
      watching: "Looking for your hand. Keep it lit and clear of your face, and be subtle!",
      failed:
        "This browser can't recognise hands. The host can turn missions off for the next match.",
    },
    reading: (name: string) => `Reading ${name}`,
    onlyAGuess: "A guess from their face. They don't know.",
    faces: {
      idle: "",
      no_camera: "Their camera is off, so there is no face to read.",
      loading: "Getting ready to read their face…",
      watching: "No face in view.",
      failed: "This browser can't read faces.",
    },
    emotions: {
      angry: "Angry",
      disgust: "Disgusted",
      fear: "Afraid",
      happy: "Happy",
      sad: "Sad",
      surprise: "Surprised",
      neutral: "Calm",
    },
  },
  {
    mission: "히든 미션",
    missionRule: "오늘 안에 한 명이 카메라에 보여 주지 않으면 밤에 공격할 수 없습니다.",
    useCamera: "카메라 켜기",
    hands: {
      idle: "",
      no_camera: "카메라가 꺼져 있습니다.",
      loading: "손 인식을 준비하는 중…",
      watching: "손을 찾고 있습니다. 밝은 곳에서 얼굴과 겹치지 않게, 티 나지 않게!",
      failed: "이 브라우저는 손을 인식하지 못합니다. 방장이 다음 판부터 미션을 끌 수 있습니다.",
    },
    reading: (name) => `${name} 님의 감정`,
    onlyAGuess: "표정으로 짐작한 값입니다. 상대는 모릅니다.",
    faces: {
      idle: "",
      no_camera: "상대의 카메라가 꺼져 있어 표정을 읽을 수 없습니다.",
      loading: "표정 인식을 준비하는 중…",
      watching: "얼굴이 보이지 않습니다.",
      failed: "이 브라우저는 표정을 읽지 못합니다.",
    },
    emotions: {
      angry: "분노",
      disgust: "혐오",
      fear: "공포",
      happy: "기쁨",
      sad: "슬픔",
      surprise: "놀람",
      neutral: "평온",
    },
  },
);
