import { dictionary } from "../i18n";

export const common = dictionary(
  {
    close: "Close",
    save: "Save",
    retry: "Try again",
    loading: "Loading…",
    more: "Show more",
    you: "You",
    bot: "Bot",
    toLobby: "Back to the lobby",
    fewer: (what: string) => `${what}: fewer`,
    greater: (what: string) => `${what}: more`,
  },
  {
    close: "닫기",
    save: "저장",
    retry: "다시 시도",
    loading: "불러오는 중…",
    more: "더 보기",
    you: "나",
    bot: "봇",
    toLobby: "로비로 돌아가기",
    fewer: (what) => `${what} 줄이기`,
    greater: (what) => `${what} 늘리기`,
  },
);
