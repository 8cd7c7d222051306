/// Why the media server did not do as asked.
///
/// No variant quotes a request or a reply, so none can hold a secret or a token.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MediaError {
    #[error(
        "OpenVidu refused the credentials: check --openvidu-secret, and for version 3 \
         --openvidu-key and that both machines' clocks are right"
    )]
    Credentials,
    #[error(
        "the server does not answer as OpenVidu {expected} does (HTTP {status}): check \
         --openvidu-version and --openvidu-url"
    )]
    Version { expected: u8, status: u16 },
    #[error("OpenVidu cannot be reached ({cause}): check that it runs at --openvidu-url")]
    Unreachable { cause: String },
    #[error(
        "OpenVidu's certificate is not trusted ({cause}). A default installation's is self-signed, \
         which browsers refuse too: give it one for its domain, as with CERTIFICATE_TYPE=letsencrypt"
    )]
    Certificate { cause: String },
    #[error("OpenVidu failed with HTTP {status}: its own log says why")]
    Failed { status: u16 },
    #[error("too many calls to OpenVidu are waiting")]
    Busy,
    /// The caller's fault. Nothing was sent.
    #[error("OpenVidu was not asked, because {0}")]
    Invalid(&'static str),
}

impl MediaError {
    pub(crate) fn timed_out() -> Self {
        Self::Unreachable { cause: "no answer in time".to_owned() }
    }
}

/// A setting of the media server's own that Madang cannot work well with.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Misconfiguration {
    #[error(
        "OpenVidu 3 makes a room for any token, so an old one brings a deleted room back: set \
         `room.auto_create: false` in its configuration"
    )]
    RevivesRooms,
    #[error(
        "OpenVidu 2 sends browsers to {dialled}, not to {expected}: make its DOMAIN_OR_PUBLIC_IP \
         and HTTPS_PORT agree with --openvidu-public-url"
    )]
    WrongAddress { dialled: String, expected: String },
}
