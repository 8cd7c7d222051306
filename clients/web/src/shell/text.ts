import { dictionary } from "../i18n";

export const text = dictionary(
  {
    otherLanguage: "한국어",
    help: "How to play",
    game: "Game",
    noGames: "This page has no screens for the games on this server.",
    unplayable: (game: string) => `${game} can't be played on this page`,
  },
  {
    otherLanguage: "English",
    help: "게임 방법",
    game: "게임",
    noGames: "이 서버의 게임은 이 페이지에서 할 수 없습니다.",
    unplayable: (game) => `이 페이지에서는 할 수 없는 게임입니다: ${game}`,
  },
);
