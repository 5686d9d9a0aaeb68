/** The page's own words. Those of reports, progress and bad input come from the library. */

import type { Words } from "../engine/api";

export const LABELS = {
  checkTab: { en: "Check code", ko: "코드 검사" },
  problemTab: { en: "Problem", ko: "문제" },
  lesson: { en: "Lesson: how to store the board", ko: "게임판은 어떻게 저장할까?" },
  askTab: { en: "Other languages", ko: "그 밖의 언어" },
  playTab: { en: "Play", ko: "직접 해 보기" },
  otherLanguage: { en: "한국어", ko: "English" },
  privacy: {
    en: "Everything runs in your browser. Your code is never sent anywhere.",
    ko: "모든 검사는 브라우저 안에서 실행됩니다. 코드는 어디로도 전송되지 않습니다.",
  },
  licences: { en: "Licences", ko: "라이선스" },
  retry: { en: "Try again", ko: "다시 시도" },
  pageFailed: {
    en: "Part of the page could not be loaded. Check your connection, or update your browser.",
    ko: "페이지 일부를 불러오지 못했습니다. 인터넷 연결을 확인하거나 브라우저를 업데이트하세요.",
  },
  report: { en: "Report", ko: "검사 결과" },

  savedWork: { en: "Saved work", ko: "저장된 작업" },
  savedLead: {
    en: "This browser keeps your code, answers and games until you delete them.",
    ko: "코드와 입력한 답, 게임은 직접 지울 때까지 이 브라우저에 남습니다.",
  },
  nothingSaved: { en: "Nothing is saved yet.", ko: "아직 저장된 것이 없습니다." },
  withoutCode: { en: "No code", ko: "코드 없음" },
  open: { en: "Open", ko: "열기" },
  close: { en: "Close", ko: "닫기" },
  delete: { en: "Delete", ko: "지우기" },
  reallyDelete: {
    en: "Delete this, with all that you typed for it? It cannot be brought back.",
    ko: "여기에 입력한 내용까지 모두 지울까요? 지운 것은 되돌릴 수 없습니다.",
  },
  notSaved: {
    en: "This browser could not save your latest work. Copy your code before you leave, or delete some saved work to make room.",
    ko: "브라우저가 방금 한 작업을 저장하지 못했습니다. 나가기 전에 코드를 복사해 두거나, 저장된 작업을 지워 공간을 마련하세요.",
  },

  checkTitle: {
    en: "The samples pass. So why is it wrong?",
    ko: "예제는 다 맞는데, 왜 틀렸을까요?",
  },
  checkLead: {
    en: "Paste your solution to Dice Yut Nori (Baekjoon 17825, CodeTree 윷놀이 사기단). It never leaves your browser.",
    ko: "주사위 윷놀이(백준 17825, 코드트리 윷놀이 사기단) 풀이를 붙여 넣으세요. 코드는 브라우저 밖으로 나가지 않습니다.",
  },
  editor: { en: "Your code", ko: "내 코드" },
  placeholder: {
    en: "Paste your code, or drop its file.\nPython, C, C++, JavaScript, Java…",
    ko: "코드를 붙여 넣거나 파일을 놓으세요.\nPython, C, C++, JavaScript, Java…",
  },
  sourceLanguage: { en: "Programming language", ko: "프로그래밍 언어" },
  detect: { en: "Detect language", ko: "언어 자동 감지" },
  other: { en: "Another language", ko: "그 밖의 언어" },
  openFile: { en: "Open file", ko: "파일 열기" },
  restore: { en: "Back to my code", ko: "내 코드로 돌아가기" },
  start: { en: "Check my code", ko: "내 코드 검사하기" },
  startAsking: { en: "Check by questions", ko: "문답으로 검사하기" },
  stop: { en: "Stop", ko: "중지" },
  timeLimit: { en: "for up to", ko: "최대" },
  twentySeconds: { en: "20 s", ko: "20초" },
  oneMinute: { en: "1 min", ko: "1분" },
  tenMinutes: { en: "10 min", ko: "10분" },
  byDegrees: { en: "One hint at a time", ko: "힌트를 하나씩 보기" },
  showCause: { en: "Show the cause", ko: "원인 보기" },
  showLine: { en: "Show the line", ko: "틀린 줄 보기" },
  showAll: { en: "Show everything", ko: "전부 보기" },
  apply: { en: "Make this edit", ko: "이대로 고치기" },
  noCode: {
    en: "Paste your code first, or try an example.",
    ko: "먼저 코드를 붙여 넣거나 예시를 눌러 보세요.",
  },
  noLanguage: {
    en: "Which language is this? Choose it above the editor.",
    ko: "어떤 언어인지 알 수 없습니다. 편집기 위에서 언어를 골라 주세요.",
  },
  tooLarge: {
    en: "That is over 1 MiB, too large for a solution. Choose the source file.",
    ko: "1 MiB가 넘어 풀이로 보기에는 너무 큽니다. 소스 파일을 골라 주세요.",
  },
  unreadable: {
    en: "That could not be read as text. Choose one source file.",
    ko: "텍스트로 읽을 수 없습니다. 소스 파일 하나를 골라 주세요.",
  },
  stopping: { en: "Stopping…", ko: "중지하는 중…" },
  stopped: { en: "Stopped before anything was found.", ko: "결과가 나오기 전에 중지했습니다." },
  downloadFailed: {
    en: "The download failed. Check your connection; your code is safe.",
    ko: "내려받지 못했습니다. 인터넷 연결을 확인하세요. 코드는 그대로 있습니다.",
  },
  stale: {
    en: "The code has changed since this report. Check it again.",
    ko: "이 결과가 나온 뒤 코드가 바뀌었습니다. 다시 검사해 보세요.",
  },
  otherCompiler: {
    en: "This page compiles with Clang for 32 bits, and the judge with GCC for 64. If this builds on your computer, the fault may be ours.",
    ko: "이 페이지는 32비트 Clang으로, 채점기는 64비트 GCC로 컴파일합니다. 내 컴퓨터에서 컴파일된다면 이 페이지의 한계일 수 있습니다.",
  },
  slower: {
    en: "Programs run more slowly here than at the judge. If yours does finish on your computer, allow more time.",
    ko: "이 페이지에서는 채점기보다 느리게 실행됩니다. 내 컴퓨터에서는 끝나는 코드라면 검사 시간을 늘려 보세요.",
  },
  deepStack: {
    en: "Calls were nested thousands deep, which is all that a browser allows. Unless you meant that, look for a recursion that never ends.",
    ko: "함수 호출이 수천 겹 쌓여 브라우저의 한계에 닿았습니다. 의도한 것이 아니라면 끝나지 않는 재귀가 있는지 살펴보세요.",
  },
  lacking: { en: "Your code can still be checked.", ko: "그래도 검사할 방법이 있습니다." },
  askInstead: {
    en: "Run it yourself and answer a few questions",
    ko: "직접 실행하고 문답으로 검사하기",
  },
  findTitle: { en: "Find an input that breaks it", ko: "반례를 찾고" },
  findText: {
    en: "Simple enough to follow by hand.",
    ko: "손으로 따라갈 수 있을 만큼 단순한 입력으로.",
  },
  nameTitle: { en: "See what your code believes", ko: "원인을 알려 주고" },
  nameText: {
    en: "The rule it gets wrong, played out on the board.",
    ko: "코드가 잘못 알고 있는 규칙을 게임판 위에서.",
  },
  pointTitle: { en: "Get the line to change", ko: "고칠 줄을 짚어 줍니다" },
  pointText: {
    en: "With an edit, if a small one passes the tests.",
    ko: "조금 고쳐서 통과한다면 고치는 방법까지.",
  },
  tryExample: {
    en: "Or try a buggy example",
    ko: "틀린 예시로 먼저 해 보기",
  },

  preparing: { en: "Working…", ko: "준비하는 중…" },
  oneMoreRound: {
    en: "Got it. A new file looks closer at what the last one has shown.",
    ko: "잘 받았습니다. 새 파일이 방금 나온 결과를 더 자세히 확인합니다.",
  },
  runFile: {
    en: "1. Run this file, which holds your program",
    ko: "1. 내 코드가 들어 있는 이 파일을 실행하세요",
  },
  saveFile: { en: "Save YutCheck.java", ko: "YutCheck.java 받기" },
  copyCode: { en: "Copy its code", ko: "코드 복사" },
  howToRun: {
    en: "Run it in your IDE (Java 8 or later), or with: java YutCheck.java. It needs no input. In a package, keep the package line at its top.",
    ko: "IDE(Java 8 이상)에서 실행하거나 java YutCheck.java를 입력하세요. 입력은 넣지 않아도 됩니다. 패키지 안에 둔다면 맨 위에 package 줄을 붙이세요.",
  },
  pasteBlock: { en: "2. Paste all that it prints", ko: "2. 출력된 내용을 전부 붙여 넣으세요" },
  noBlock: {
    en: "That has no YUT BEGIN line. If the file does not compile though your program does, type a few answers instead.",
    ko: "YUT BEGIN 줄이 없습니다. 내 코드는 컴파일되는데 이 파일만 안 된다면 아래 문답으로 검사해 주세요.",
  },
  damagedBlock: {
    en: "Part of the block is missing or changed. Copy it again, from YUT BEGIN to YUT END.",
    ko: "내용이 잘렸거나 바뀌었습니다. YUT BEGIN 줄부터 YUT END 줄까지 다시 복사하세요.",
  },
  otherFile: {
    en: "That block is from another round, or another version of your code. Run the file above, and paste what that prints.",
    ko: "이전 차례나 고치기 전 코드에서 나온 출력입니다. 위 파일을 새로 받아 실행한 뒤 그 출력을 붙여 넣으세요.",
  },
  noProgram: {
    en: "This code has no main method, or is too long. Paste the whole file that you would submit.",
    ko: "main 메서드가 없거나 코드가 너무 깁니다. 제출할 파일 전체를 붙여 넣으세요.",
  },
  typeInstead: { en: "Or type a few answers by hand", ko: "대신 문답으로 검사하기" },

  askTitle: { en: "You run it, we find the cause", ko: "실행만 해 주세요. 원인은 찾아 드립니다" },
  askLead: {
    en: "For Kotlin or any other language: run your program on a few inputs, and type what it prints. Java is quicker under Check code.",
    ko: "Kotlin 등 어떤 언어든 됩니다. 입력 몇 개를 내 프로그램에 넣어 보고 출력을 적어 주세요. Java는 '코드 검사'에 붙여 넣는 편이 빠릅니다.",
  },
  giveInput: { en: "Run your program on this input", ko: "이 입력으로 프로그램을 실행하세요" },
  giveAgain: {
    en: "Your answer for this input is not the right one. To rule out a typo, run it once more",
    ko: "이 입력에 적은 답이 정답과 다릅니다. 잘못 적은 것은 아닌지 한 번 더 실행해 주세요",
  },
  typeAnswer: { en: "What did it print?", ko: "무엇이 출력되었나요?" },
  ifCrashed: {
    en: "If it crashed or never ended, you have found a breaking input: debug with this one.",
    ko: "오류가 나거나 끝나지 않는다면 이 입력이 바로 반례입니다. 이 입력으로 디버깅해 보세요.",
  },
  copy: { en: "Copy", ko: "복사" },
  copied: { en: "Copied", ko: "복사됨" },
  notCopied: { en: "Copy it by hand", ko: "직접 복사하세요" },
  next: { en: "Next", ko: "다음" },
  thinking: { en: "Choosing the next input…", ko: "다음 입력을 고르는 중…" },
  notANumber: { en: "Type one whole number, such as 190.", ko: "190처럼 정수 하나만 입력하세요." },
  causeNamed: {
    en: "A cause is named. Finish now, or answer a few more to look for others.",
    ko: "원인을 찾았습니다. 여기서 마쳐도 되고, 몇 개 더 답하면 다른 실수도 찾아봅니다.",
  },
  noMoreQuestions: { en: "No more questions", ko: "질문이 끝났습니다" },
  yourAnswers: {
    en: "Your answers. Mistyped one? Change it here.",
    ko: "입력한 답 (잘못 적었다면 여기서 고치세요)",
  },
  enough: { en: "Finish now", ko: "여기까지만 하기" },
  more: { en: "Keep going", ko: "이어서 하기" },
  startOver: { en: "Start over", ko: "처음부터" },
  otherAnswers: {
    en: "Answers belong to the code that they were typed for. Your earlier ones are kept.",
    ko: "답은 코드마다 따로 저장됩니다. 전에 입력한 답도 그대로 있습니다.",
  },
  findAnswers: { en: "Find them", ko: "찾아보기" },
  runTitle: { en: "Copy the input", ko: "입력을 복사해서" },
  runText: {
    en: "Run your program on it, as you did on the samples.",
    ko: "예제를 넣어 볼 때처럼 내 프로그램에 넣습니다.",
  },
  typeTitle: { en: "Type what it printed", ko: "출력을 적으면" },
  typeText: {
    en: "Each answer decides which input tells us most next.",
    ko: "그 답을 보고 가장 도움이 될 다음 입력을 고릅니다.",
  },
  learnTitle: { en: "See the cause", ko: "원인이 나옵니다" },
  learnText: {
    en: "It appears here, on the board, as soon as it is known.",
    ko: "밝혀지는 대로 여기에 게임판과 함께 보여 드립니다.",
  },

  rolls: { en: "Rolls", ko: "주사위" },
  shuffle: { en: "Roll again", ko: "다시 굴리기" },
  watch: { en: "Best play", ko: "최선의 진행" },
  practise: { en: "Move the pieces", ko: "직접 움직이기" },
  copyLink: { en: "Copy link", ko: "링크 복사" },
  howToMove: {
    en: "Click a piece, or press its number.",
    ko: "말을 누르거나 말 번호 키를 누르세요.",
  },
  undo: { en: "Undo", ko: "무르기" },
} satisfies Record<string, Words>;

function counted(count: number, noun: string): string {
  return `${String(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export const PHRASES = {
  detected: (language: string) => ({ en: `${language} (detected)`, ko: `${language} (자동 감지)` }),
  downloading: (language: string) => ({
    en: `Getting ${language} ready. This is downloaded only once.`,
    ko: `${language} 실행 환경을 내려받는 중입니다. 처음 한 번만 받습니다.`,
  }),
  starting: (language: string) => ({
    en: `Starting ${language}…`,
    ko: `${language} 실행 환경을 시작하는 중…`,
  }),
  ourFault: (detail: string) => ({
    en: `The checker itself failed, which is no fault of your code. (${detail})`,
    ko: `검사기 자체에 문제가 생겼습니다. 코드 잘못이 아닙니다. (${detail})`,
  }),
  cannotRun: (language: string) => ({
    en: `A browser cannot run ${language}, so run your program on a few inputs yourself, and type what it prints.`,
    ko: `${language} 코드는 브라우저에서 실행할 수 없습니다. 입력 몇 개를 직접 넣어 보고 출력을 적어 주세요.`,
  }),
  round: (number: number) => ({
    en: `Java runs on your computer: round ${String(number)}`,
    ko: `Java는 내 컴퓨터에서 실행합니다 (${String(number)}번째 실행)`,
  }),
  bringBack: (count: number) => ({
    en: `Bring back ${counted(count, "earlier answer")}`,
    ko: `전에 입력한 답 ${String(count)}개 되살리기`,
  }),
  lines: (count: number) => ({ en: counted(count, "line"), ko: `${String(count)}줄` }),
  answers: (count: number) => ({ en: counted(count, "answer"), ko: `답 ${String(count)}개` }),
  roundsDone: (count: number) => ({
    en: `${counted(count, "round")} run`,
    ko: `${String(count)}번 실행함`,
  }),
  game: (turns: number) => ({
    en: `A game, after ${counted(turns, "turn")}`,
    ko: `${String(turns)}턴까지 한 게임`,
  }),
  question: (number: number) => ({
    en: `Question ${String(number)}`,
    ko: `${String(number)}번째 질문`,
  }),
} satisfies Record<string, (value: never) => Words>;
