import { dictionary } from "../i18n";

export const text = dictionary(
  {
    menu: "Main menu",
    account: (name: string) => `${name}: your account`,
    lost: "There is nothing here",
    broken: "This screen could not be shown",
    brokenHint: "The connection may have dropped, or Madang was updated. Your match is safe.",
    reload: "Reload",
  },
  {
    menu: "주 메뉴",
    account: (name) => `${name}: 내 계정`,
    lost: "여기에는 아무것도 없어요",
    broken: "화면을 표시하지 못했습니다",
    brokenHint: "연결이 끊겼거나 마당이 업데이트되었을 수 있습니다. 진행 중인 게임은 그대로입니다.",
    reload: "새로 고침",
  },
);
