//! All that a bot can say, in English and Korean. `{}` stands for a nickname.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Greeting,
    Musing,
    Hunch,
    Exposed,
    Reported,
    FalseClaim,
    Shielded,
    VotedBadly,
    Grudge,
    Agreed,
    FoundMafia,
    FoundClean,
    Denial,
    Plea,
    Plot,
    Sigh,
}

impl Topic {
    pub fn lines(self, in_korean: bool) -> &'static [&'static str] {
        let (english, korean): (&[&str], &[&str]) = match self {
            Self::Greeting => (
                &[
                    "Good luck, everyone.",
                    "Hello, all. Be gentle.",
                    "Let's have a good one.",
                    "Ready when you are.",
                    "I have a good feeling about this game.",
                ],
                &["다들 잘 부탁해요.", "안녕하세요, 살살 해요.", "재밌게 해 봐요.", "준비됐어요."],
            ),
            Self::Musing => (
                &[
                    "Too early to tell. Who has something?",
                    "It's awfully quiet in here.",
                    "Let's hear from everyone first.",
                    "Watch who follows the crowd today.",
                    "Somebody here is a very good actor.",
                ],
                &[
                    "아직은 모르겠네요. 단서 있는 분?",
                    "너무 조용한데요.",
                    "다들 한마디씩 해 봐요.",
                    "누가 묻어가는지 잘 보세요.",
                ],
            ),
            Self::Hunch => (
                &[
                    "Just a hunch, but I suspect {}.",
                    "{} seems suspicious to me.",
                    "My gut says {} is mafia.",
                    "For want of a better idea, I suspect {}.",
                    "Something about {} is suspicious.",
                ],
                &[
                    "그냥 감인데, {} 님이 수상해요.",
                    "{} 님이 좀 의심스러워요.",
                    "왠지 {} 님이 마피아 같아요.",
                ],
            ),
            Self::Exposed => (
                &[
                    "We all saw it: {} is mafia.",
                    "{} is mafia. It was in the news.",
                    "Easy day. Vote {}.",
                ],
                &["다들 봤죠? {} 님이 마피아예요.", "기사 났잖아요. {} 님 투표해요."],
            ),
            Self::Reported => (
                &[
                    "The report says {} is mafia, and I believe it.",
                    "I'm going with the finding. Vote {}.",
                    "{} was named as mafia. That will do for me.",
                ],
                &["{} 님이 마피아라는 결과가 나왔잖아요.", "결과대로 {} 님 투표할게요."],
            ),
            Self::FalseClaim => (
                &["{} gave us a false finding. Suspicious.", "{} lied about that finding."],
                &["{} 님이 말한 결과는 거짓이었어요.", "{} 님 결과가 틀렸잖아요. 수상해요."],
            ),
            Self::Shielded => (
                &["{} tried to spare a mafia.", "Why did {} stand up for a mafia?"],
                &["{} 님이 마피아를 살리려 했어요.", "{} 님은 왜 마피아를 감쌌죠?"],
            ),
            Self::VotedBadly => (
                &[
                    "{} voted against one of our own.",
                    "Look at how {} voted. That was one of us.",
                    "{} went after the wrong person. Suspicious.",
                ],
                &["{} 님은 엉뚱한 사람한테 투표했어요.", "{} 님 투표 기록이 수상해요."],
            ),
            Self::Grudge => (
                &[
                    "{} voted for me, and I'd like to know why.",
                    "{} came after me for no reason. Suspicious.",
                ],
                &["{} 님은 왜 저한테 투표했죠?", "괜히 저를 몰아간 {} 님이 수상해요."],
            ),
            Self::Agreed => (
                &[
                    "I agree, {} is suspicious.",
                    "Same here. I suspect {}.",
                    "Fair point. My vote goes to {}.",
                ],
                &["저도 {} 님이 수상해요.", "동의해요. {} 님 투표할게요."],
            ),
            Self::FoundMafia => (
                &[
                    "I'm the police. {} is mafia.",
                    "I checked {} in the night: mafia.",
                    "Police here. {} came up mafia.",
                ],
                &["저 경찰이에요. {} 님 마피아예요.", "{} 님 조사했는데 마피아였어요."],
            ),
            Self::FoundClean => (
                &["I'm the police, and {} is innocent.", "Leave {} be. I checked: clean."],
                &["저 경찰인데 {} 님은 마피아 아니에요.", "{} 님 조사했는데 시민이에요."],
            ),
            Self::Denial => (
                &[
                    "Me? You have the wrong one.",
                    "That's a stretch.",
                    "I'm on your side, honestly.",
                    "Go on, then. Where's the proof?",
                    "Funny, that's just what a mafia would say.",
                ],
                &["저요? 잘못 짚었어요.", "억울해요.", "저 같은 편이에요.", "증거 있어요?"],
            ),
            Self::Plea => (
                &[
                    "You're making a mistake.",
                    "Spare me, and you'll see tomorrow.",
                    "If I go, look at who pushed for this.",
                    "I've done nothing but help.",
                ],
                &["실수하는 거예요.", "한 번만 살려 주세요.", "제가 죽으면 몰아간 사람을 보세요."],
            ),
            Self::Plot => (
                &["{} tonight?", "I say {}.", "Let's take {}.", "{} has to go."],
                &["오늘은 {} 님 어때요?", "{} 님으로 가죠."],
            ),
            Self::Sigh => (
                &["It's peaceful down here.", "I can't watch.", "Well, I had a good run."],
                &["여긴 평화롭네요.", "차마 못 보겠어요.", "그래도 재밌었어요."],
            ),
        };
        if in_korean { korean } else { english }
    }
}

#[cfg(test)]
mod tests {
    use madang_engine::Roster;
    use madang_protocol::Seat;

    use super::{Topic::*, *};
    use crate::bot::reading::Names;

    #[test]
    fn other_bots_read_each_line_as_it_is_meant() {
        let reasons = [Hunch, Exposed, Reported, FalseClaim, Shielded, VotedBadly, Grudge, Agreed];
        let meanings: [(&[Topic], _); 4] = [
            (&reasons, Some((true, false))),
            (&[FoundMafia], Some((true, true))),
            (&[FoundClean], Some((false, true))),
            (&[Greeting, Musing, Denial, Plea, Sigh], None),
        ];
        let (names, speaker) = (Names::new(&Roster::numbered(4)), Seat::try_from(0).unwrap());
        for (topics, meant) in meanings {
            for line in topics.iter().flat_map(|it| [it.lines(false), it.lines(true)].concat()) {
                let read = names.statement(&line.replace("{}", "Player 2"), speaker);
                assert_eq!(read.map(|it| (it.is_mafia, it.is_finding)), meant, "{line}");
            }
        }
    }
}
