use madang_protocol::keyword_enum;

keyword_enum! {
    /// What a player was dealt. `GET /games` has a card for each.
    #[schema(as = MafiaRole)]
    pub enum Role {
        Mafia = "mafia",
        Doctor = "doctor",
        Police = "police",
        CrazyPolice = "crazy_police",
        Mayor = "mayor",
        Reporter = "reporter",
        Jester = "jester",
        Detective = "detective",
        Thug = "thug",
        Psychologist = "psychologist",
        Citizen = "citizen",
    }
}

keyword_enum! {
    /// Who wins together. A jester wins alone.
    #[schema(as = MafiaTeam)]
    pub enum Team { Town = "town", Mafia = "mafia", Jester = "jester" }
}

impl Role {
    pub const fn team(self) -> Team {
        match self {
            Self::Mafia => Team::Mafia,
            Self::Jester => Team::Jester,
            Self::Doctor
            | Self::Police
            | Self::CrazyPolice
            | Self::Mayor
            | Self::Reporter
            | Self::Detective
            | Self::Thug
            | Self::Psychologist
            | Self::Citizen => Team::Town,
        }
    }

    /// What its holder takes it for, until it is published.
    pub(crate) const fn believed(self) -> Self {
        match self {
            Self::CrazyPolice => Self::Police,
            role => role,
        }
    }

    /// Its weight in a nomination or a trial, in half votes.
    pub(crate) const fn half_votes(self) -> u8 {
        match self {
            Self::Mayor => 3,
            _ => 2,
        }
    }
}
