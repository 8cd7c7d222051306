import type { Schemas } from "@madang/sdk";
import type { ReactNode } from "react";
import { dictionary } from "../../i18n";

export type PhaseKind = Schemas["MafiaPhaseKind"];
type Words = ReactNode;

export const text = dictionary(
  {
    someone: "Someone",
    nobody: "nobody",
    phases: {
      reveal: () => "Your role",
      night: (turn) => `Night ${turn}`,
      dawn: (turn) => `Dawn ${turn}`,
      minigame: () => "Minigame",
      discussion: (turn) => `Day ${turn}`,
      vote: () => "Vote",
      trial: () => "Trial",
      verdict: () => "Verdict",
      ended: () => "Game over",
    } as Record<PhaseKind, (turn: number) => string>,
    minigames: { fishing: "Fishing", shark: "Shark chase" },
    gestures: {
      thumb_up: "Thumb up",
      thumb_down: "Thumb down",
      victory: "Victory sign",
      pointing_up: "Point up",
      closed_fist: "Closed fist",
      love_you: "“I love you” sign",
    },
    guilty: "Guilty",
    innocent: "Not guilty",
    begun: "The match begins",
    killed: (who: Words) => <>{who} was killed in the night.</>,
    quietNight: "A quiet night. Nobody died.",
    isMafia: (who: Words) => <>Police finding: {who} is mafia!</>,
    isNotMafia: (who: Words) => <>Police finding: {who} is not mafia.</>,
    scoop: (who: Words, role: Words) => (
      <>
        Scoop! The role of {who} is {role}.
      </>
    ),
    revealed: (who: Words, role: Words) => (
      <>
        The role of {who} was {role}.
      </>
    ),
    muted: (who: Words) => <>{who} was threatened, and can't speak today.</>,
    missionGiven: (gesture: Words) => <>The mafia's mission today: {gesture}.</>,
    missionDone: "A mafia has just made a secret hand sign on camera!",
    missionFailed: "The mission failed, so the mafia can't kill tonight.",
    minigameBegan: (game: Words) => <>The mafia call a minigame: {game}.</>,
    townWon: (game: Words) => <>{game}: the town wins, and keeps its vote.</>,
    mafiaWon: (game: Words) => <>{game}: the mafia win. There is no vote today.</>,
    totals: (list: Words) => <>Votes: {list}</>,
    nominated: (who: Words) => <>{who} stands trial.</>,
    noNomination: {
      no_votes: "Nobody voted, so there is no trial.",
      no_quorum: "Most abstained, so there is no trial.",
      tie: "The vote was tied, so there is no trial.",
    },
    executed: (who: Words, yes: number, no: number) => (
      <>
        {who} was executed ({yes} guilty, {no} not guilty).
      </>
    ),
    acquitted: (who: Words, yes: number, no: number) => (
      <>
        {who} was spared ({yes} guilty, {no} not guilty).
      </>
    ),
    trialCancelled: (who: Words) => <>The trial of {who} is called off.</>,
    left: (who: Words) => <>{who} left the match.</>,
    dealt: (list: Words) => <>The deal: {list}</>,
    attacked: (who: Words) => <>The mafia went for {who}.</>,
    saved: (who: Words) => <>{who} was attacked, and saved.</>,
    gestureShown: (who: Words) => <>{who} made the hand sign.</>,
    scores: (list: Words) => <>Scores: {list}</>,
  },
  {
    someone: "누군가",
    nobody: "없음",
    phases: {
      reveal: () => "직업 확인",
      night: (turn) => `${turn}일째 밤`,
      dawn: (turn) => `${turn}일째 새벽`,
      minigame: () => "미니게임",
      discussion: (turn) => `${turn}일째 낮`,
      vote: () => "투표",
      trial: () => "재판",
      verdict: () => "판결",
      ended: () => "게임 종료",
    },
    minigames: { fishing: "낚시", shark: "상어 피하기" },
    gestures: {
      thumb_up: "엄지 올리기",
      thumb_down: "엄지 내리기",
      victory: "브이",
      pointing_up: "검지 세우기",
      closed_fist: "주먹 쥐기",
      love_you: "“사랑해” 손짓",
    },
    guilty: "유죄",
    innocent: "무죄",
    begun: "게임 시작",
    killed: (who) => <>{who} 님이 밤사이 습격당해 죽었습니다.</>,
    quietNight: "조용한 밤이었습니다. 아무도 죽지 않았습니다.",
    isMafia: (who) => <>조사 결과: {who} 님은 마피아입니다!</>,
    isNotMafia: (who) => <>조사 결과: {who} 님은 마피아가 아닙니다.</>,
    scoop: (who, role) => (
      <>
        특종! {who} 님의 직업은 {role}입니다.
      </>
    ),
    revealed: (who, role) => (
      <>
        {who} 님의 직업은 {role}입니다.
      </>
    ),
    muted: (who) => <>{who} 님은 협박을 받아 오늘 말할 수 없습니다.</>,
    missionGiven: (gesture) => <>오늘의 마피아 미션: {gesture}</>,
    missionDone: "방금 마피아가 카메라 앞에서 비밀 손짓을 했습니다!",
    missionFailed: "미션에 실패해 오늘 밤 마피아는 공격할 수 없습니다.",
    minigameBegan: (game) => <>마피아가 미니게임을 열었습니다: {game}</>,
    townWon: (game) => <>{game}: 시민 팀이 이겨 투표를 지켰습니다.</>,
    mafiaWon: (game) => <>{game}: 마피아가 이겨 오늘은 투표가 없습니다.</>,
    totals: (list) => <>득표: {list}</>,
    nominated: (who) => <>{who} 님이 재판에 섭니다.</>,
    noNomination: {
      no_votes: "아무도 투표하지 않아 재판이 없습니다.",
      no_quorum: "과반이 기권해 재판이 없습니다.",
      tie: "동점이라 재판이 없습니다.",
    },
    executed: (who, yes, no) => (
      <>
        {who} 님이 처형되었습니다 (유죄 {yes}, 무죄 {no}).
      </>
    ),
    acquitted: (who, yes, no) => (
      <>
        {who} 님이 풀려났습니다 (유죄 {yes}, 무죄 {no}).
      </>
    ),
    trialCancelled: (who) => <>{who} 님의 재판이 취소되었습니다.</>,
    left: (who) => <>{who} 님이 게임에서 나갔습니다.</>,
    dealt: (list) => <>직업 배정: {list}</>,
    attacked: (who) => <>마피아의 표적: {who}.</>,
    saved: (who) => <>{who} 님이 습격당했지만 치료받아 살았습니다.</>,
    gestureShown: (who) => <>{who} 님이 손짓을 했습니다.</>,
    scores: (list) => <>점수: {list}</>,
  },
);
