use madang_platform::{
    Platform,
    command_line::value,
    records::{audit::Actor, outbox::WebhookEvent},
};
use room_svc::webhooks::{
    deliveries,
    registry::{self, NewWebhook, WebhookFormat},
};

use super::{Paging, as_json};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add a webhook, and print its id and its secret. The secret is never shown again
    CreateWebhook {
        /// Where to post. A private address needs the servers' --webhook-allow here too
        url: String,
        /// With commas between: room.created, room.closed, match.started, match.ended or season.ended
        /// [default: all, or for Discord match.ended]
        #[arg(long, value_delimiter = ',', value_parser = value(str::parse::<WebhookEvent>))]
        events: Option<Vec<WebhookEvent>>,
        /// json or discord [default: json]
        #[arg(long, value_parser = value(str::parse::<WebhookFormat>))]
        format: Option<WebhookFormat>,
        /// Leave out the rooms that players make, and their matches
        #[arg(long)]
        reserved_only: bool,
    },
    /// List the webhooks
    ListWebhooks(Paging),
    /// Delete a webhook, with its deliveries
    DeleteWebhook(Webhook),
    /// List a webhook's deliveries with their attempts, newest first
    ListDeliveries {
        #[command(flatten)]
        webhook: Webhook,
        #[command(flatten)]
        page: Paging,
    },
}

#[derive(clap::Args)]
pub struct Webhook {
    /// The id that `madang admin list-webhooks` gives
    webhook_id: String,
}

impl Command {
    pub async fn run(self, platform: &Platform) -> anyhow::Result<String> {
        let (db, by) = (&platform.db, &Actor::COMMAND_LINE);
        match self {
            Self::CreateWebhook { url, events, format, reserved_only } => {
                let new = NewWebhook { url, events, format, reserved_only: Some(reserved_only) };
                as_json(registry::create(platform, by, new).await?)
            }
            Self::ListWebhooks(page) => as_json(registry::list(db, &page.into()).await?),
            Self::DeleteWebhook(Webhook { webhook_id }) => {
                registry::remove(db, by, &webhook_id).await?;
                Ok("deleted the webhook".into())
            }
            Self::ListDeliveries { webhook, page } => {
                as_json(deliveries::list(db, &webhook.webhook_id, &page.into()).await?)
            }
        }
    }
}
